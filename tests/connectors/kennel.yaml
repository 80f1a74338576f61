openapi: 3.0.3
info: {title: Sample Kennel, version: "1"}
servers: [{url: "https://kennel.example/v1"}]
security: [{key: []}]
paths:
  /jobs/{id}:cancel:
    post:
      operationId: cancel
      parameters:
        - {$ref: "#/components/parameters/Id"}
        - {name: If-Match, in: header, required: true, schema: {type: string, pattern: '^v[0-9]$'}}
        - {name: X-Tags, in: header, schema: {type: array, items: {type: integer}}}
      requestBody:
        content:
          application/json:
            schema: {type: object, required: [reason], properties: {reason: {type: string}, notify: {type: boolean}}}
  /jobs/{id}.json:
    parameters: [{$ref: "#/components/parameters/Id"}]
    patch:
      operationId: move
      parameters: [{name: id, in: query, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/merge-patch+json; charset=utf-8:
            schema:
              type: object
              required: [id]
              properties:
                id: {type: boolean}
                note: {type: string, nullable: true}
                amount: {type: integer, format: int64, minimum: 1}
                rate: {type: number, maximum: 100}
                lines: {type: array, items: {type: object, properties: {price: {type: number}}}}
      responses: {200: {description: Moved, content: {application/vnd.api+json: {}}}}
    delete:
      operationId: remove
      parameters: [{name: hard, in: query, schema: {type: boolean}}]
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [why], properties: {why: {type: string}}}}}
  /jobs/{id}/tags:
    parameters: [{$ref: "#/components/parameters/Id"}]
    put:
      operationId: tag
      requestBody:
        required: true
        content: {text/json: {schema: {type: array, items: {type: integer, format: int64}}}}
    post:
      operationId: rename
      requestBody: {content: {application/json: {schema: {type: string}}}}
    patch:
      operationId: label
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, minProperties: 1, properties: {a: {type: string}}}}}
  /jobs/among/{ids}:
    get:
      operationId: search
      parameters:
        - {name: ids, in: path, required: true, schema: {type: array, items: {type: integer, format: int64}}}
        - {name: state, in: query, schema: {type: string, enum: [open, shut]}}
        - {name: each, in: query, schema: {$ref: "#/components/schemas/Words"}}
        - {name: commas, in: query, explode: false, schema: {$ref: "#/components/schemas/Words"}}
        - {name: pipes, in: query, style: pipeDelimited, schema: {$ref: "#/components/schemas/Words"}}
        - {name: filter, in: query, style: deepObject, explode: true, schema: {$ref: "#/components/schemas/Box"}}
        - {name: box, in: query, explode: false, schema: {$ref: "#/components/schemas/Box"}}
        - {name: where, in: query, content: {application/json: {schema: {$ref: "#/components/schemas/Tree"}}}}
  /bills:
    post:
      operationId: bill
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [amount]
              properties:
                amount: {type: number}
                note: {type: string}
                pipes: {$ref: "#/components/schemas/Words"}
                metadata: {$ref: "#/components/schemas/Box"}
                packed: {$ref: "#/components/schemas/Box"}
            encoding:
              pipes: {style: pipeDelimited, explode: false}
              metadata: {style: deepObject, explode: true}
              packed: {contentType: application/json}
  /payments:
    post:
      operationId: pay
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf: [{$ref: "#/components/schemas/Card"}, {$ref: "#/components/schemas/Bank"}]
              discriminator: {propertyName: by, mapping: {card: "#/components/schemas/Card"}}
  /pets:
    post:
      operationId: board
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}}
    put:
      operationId: board_dog
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Dog"}}}}
components:
  securitySchemes: {key: {type: apiKey, in: header, name: X-Pass}}
  parameters: {Id: {name: id, in: path, required: true, schema: {type: integer, format: int64}}}
  schemas:
    Words: {type: array, items: {type: string}}
    Box: {type: object, properties: {width: {type: integer}, name: {type: string}}}
    Tree: {type: object, properties: {name: {type: string}, or: {type: array, items: {$ref: "#/components/schemas/Tree"}}}}
    Card: {type: object, properties: {by: {type: string}, last4: {type: string}}}
    Bank: {type: object, properties: {by: {type: string}, iban: {type: string}}}
    Cat: {allOf: [{$ref: "#/components/schemas/Pet"}, {required: [lives], properties: {lives: {type: integer}}}]}
    Dog: {allOf: [{$ref: "#/components/schemas/Pet"}, {properties: {tricks: {$ref: "#/components/schemas/Words"}}}]}
    Pet:
      type: object
      required: [kind]
      properties: {kind: {type: string}, name: {type: string}}
      discriminator: {propertyName: kind}
