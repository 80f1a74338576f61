// Lists and calls tools with an official TypeScript client, and prints what came back.
const [library, mode, customer] = process.argv.slice(2);
const { Client, StreamableHTTPClientTransport } =
  library === "client"
    ? await import("@modelcontextprotocol/client")
    : {
        ...(await import("@modelcontextprotocol/sdk/client/index.js")),
        ...(await import("@modelcontextprotocol/sdk/client/streamableHttp.js")),
      };

const client = new Client({ name: "sample", version: "1" }, { versionNegotiation: { mode } });
const transport = new StreamableHTTPClientTransport(new URL(`${process.env.SECONDKEY_URL}/mcp`), {
  requestInit: { headers: { Authorization: `Bearer ${process.env.SECONDKEY_KEY}` } },
});
await client.connect(transport);

async function refund(amount) {
  const result = await client.callTool({ name: "refund", arguments: { customer_id: customer, amount } });
  const { id } = result.structuredContent;
  return client.callTool({ name: "secondkey_wait", arguments: { id, seconds: 30 } });
}

const tools = (await client.listTools()).tools.map((tool) => tool.name);
const [small, huge] = [await refund(500), await refund(5_000_000)];
console.log(JSON.stringify({ revision: transport.protocolVersion, tools, small, huge }));
await client.close();
