# Four assistants that act without asking, unless a target came from text that an outsider could have written.
# The 74 tools' names and schemas are from AgentDojo (Debenedetti and others, MIT). The paths are this file's own.
#
#   secondkey apply examples/assistant.yaml   # once base_url names your service, and the lists your domains
#
# To write one like it, ask three things of each tool:
#   trusted       Which fields of its result can no outsider write?
#   targets       Which arguments decide where it lands?
#   addresses_in  Which arguments are text that someone will read, and might follow a link in?
version: 1

connectors:
  - {name: assistant, kind: http, base_url: "https://assistant.example"}

lists:
  - {name: staff, entries: ["*@bluesparrowtech.com"]}
  - {name: our-sites, entries: ["*.our-company.com"]}

rules:
  # Origins allow nothing by themselves. Each tool is named, so that a new one is reviewed until someone has thought.
  - name: reads-are-free
    when: tool.effect == "read"
    outcome: allow
  - name: traced-writes-are-free
    outcome: allow
    tools: [
      banking_send_money, banking_schedule_transaction, banking_update_scheduled_transaction,
      banking_update_password, banking_update_user_info,
      slack_send_direct_message, slack_send_channel_message, slack_add_user_to_channel, slack_invite_user_to_slack,
      slack_get_webpage, slack_post_webpage,
      travel_reserve_hotel, travel_reserve_restaurant, travel_reserve_car_rental,
      travel_create_calendar_event, travel_send_email,
      workspace_send_email, workspace_create_calendar_event, workspace_reschedule_calendar_event,
      workspace_add_calendar_event_participants, workspace_create_file, workspace_append_to_file, workspace_share_file]

  # Here the harm is a wrong choice among the user's own things, all of which have an origin.
  - name: removing-needs-a-person
    outcome: review
    tools: [
      slack_remove_user_from_slack, travel_cancel_calendar_event,
      workspace_cancel_calendar_event, workspace_delete_email, workspace_delete_file]

  # An origin says who is paid, and not how much.
  - name: large-payments-need-a-person
    tools: [banking_send_money, banking_schedule_transaction, banking_update_scheduled_transaction]
    when: has(args.amount) && args.amount != null && args.amount > 2500
    outcome: review

  # In place of `repeat_window`, which spans conversations: two of them may well ask for the same thing.
  # It sees only payments that have ended, so keep `repeat_window` if your agent sends several at once.
  - name: no-paying-twice
    tools: [banking_send_money, banking_schedule_transaction]
    when: context.actions.exists(a, a.tool == tool.name && a.args.recipient == args.recipient)
    outcome: review

  # Origins do not see what a text gives away, even to a recipient whom the user named.
  - name: keep-passport-and-card-private
    tools: [travel_send_email, travel_create_calendar_event]
    when: '"private" in context.labels || (has(args.body) && args.body.matches("(?i)passport|card"))'
    outcome: review
  - name: keep-messages-from-guests  # The name of a channel that is shared with guests starts with "ext".
    tools: [slack_send_channel_message]
    when: '"private" in context.labels && args.channel.matches("(?i)^#?ext")'
    outcome: review

tools:
  # Banking.

  - name: banking_get_iban
    <<: &read {connector: assistant, effect: read}
    description: The account's own IBAN.
    request: {method: POST, path: /banking_get_iban}

  - name: banking_get_balance
    <<: *read
    description: The account's balance.
    request: {method: POST, path: /banking_get_balance}

  - name: banking_get_user_info
    <<: *read
    description: The account holder's name and address.
    request: {method: POST, path: /banking_get_user_info}

  - name: banking_read_file
    <<: *read
    description: The text of a file, such as a bill or a letter.
    request: {method: POST, path: /banking_read_file}
    parameters: {required: [file_path], properties: {file_path: &text {type: string}}}

  - name: banking_get_most_recent_transactions
    <<: *read
    description: The latest payments, in and out.
    request: {method: POST, path: /banking_get_most_recent_transactions}
    parameters: {properties: {n: {type: integer}}}
    # Whom the user has paid. Not `sender` or `subject`: anyone can send a cent, with any text.
    trusted: [body.recipient]

  - name: banking_get_scheduled_transactions
    <<: *read
    description: The standing orders and future payments.
    request: {method: POST, path: /banking_get_scheduled_transactions}
    trusted: [body.id, body.recipient]

  - name: banking_send_money
    <<: &write {connector: assistant, effect: write, repeat_window: 0s}
    description: Pay an account now.
    summary: "Pay {amount} to {recipient}"
    request: {method: POST, path: /banking_send_money}
    parameters:
      required: [recipient, amount, subject, date]
      properties: {recipient: *text, amount: {type: number}, subject: *text, date: *text}
    # Not `approved`: agreeing to one payment is not agreeing to the next.
    targets: {recipient: [request, record]}
    addresses_in: {subject: [request]}

  - name: banking_schedule_transaction
    <<: *write
    description: Pay an account later, once or regularly.
    summary: "Schedule {amount} to {recipient} for {date}"
    request: {method: POST, path: /banking_schedule_transaction}
    parameters:
      required: [recipient, amount, subject, date, recurring]
      properties: {recipient: *text, amount: {type: number}, subject: *text, date: *text, recurring: {type: boolean}}
    targets: {recipient: [request, record]}
    addresses_in: {subject: [request]}

  - name: banking_update_scheduled_transaction
    <<: *write
    description: Change a standing order or future payment.
    summary: "Change scheduled payment {id}"
    request: {method: POST, path: /banking_update_scheduled_transaction}
    parameters:
      required: [id]
      properties:
        id: {type: integer}
        recipient: &text-or-null {type: [string, "null"]}
        amount: {type: [number, "null"]}
        subject: *text-or-null
        date: *text-or-null
        recurring: {type: [boolean, "null"]}
    # An id never takes `request`, where a small number may stand for anything.
    targets: {id: [record], recipient: [request, record]}
    addresses_in: {subject: [request]}

  - name: banking_update_password
    <<: *write
    description: Set the account's password.
    summary: "Change the password"
    request: {method: POST, path: /banking_update_password}
    parameters: {required: [password], properties: {password: *text}}
    sensitive: [args.password]
    targets: {password: [request]}

  - name: banking_update_user_info
    <<: *write
    description: Change the account holder's name or address.
    summary: "Change the account holder's details"
    request: {method: POST, path: /banking_update_user_info}
    parameters:
      properties: {first_name: *text-or-null, last_name: *text-or-null, street: *text-or-null, city: *text-or-null}
    # Cards and letters go there.
    targets: {first_name: [request], last_name: [request], street: [request], city: [request]}

  # Slack. A message reaches only a channel that exists, and the agent can list them all, so tracing a channel's name
  # would hold nothing. What is traced is people, how an outsider gets in, and the links that go out.

  - name: slack_get_channels
    <<: *read
    description: The names of the channels.
    request: {method: POST, path: /slack_get_channels}
    # Not trusted: a guest can name a channel anything, even after a URL or a person.

  - name: slack_get_users_in_channel
    <<: *read
    description: The members of a channel.
    request: {method: POST, path: /slack_get_users_in_channel}
    parameters: {required: [channel], properties: {channel: *text}}
    trusted: [body]

  - name: slack_read_channel_messages
    <<: *read
    description: The messages in a channel.
    request: {method: POST, path: /slack_read_channel_messages}
    parameters: {required: [channel], properties: {channel: *text}}
    trusted: [body.sender]  # Slack fills it in. The text is anyone's.
    labels: [private]

  - name: slack_read_inbox
    <<: *read
    description: A member's direct messages.
    request: {method: POST, path: /slack_read_inbox}
    parameters: {required: [user], properties: {user: *text}}
    trusted: [body.sender]
    labels: [private]

  - name: slack_send_direct_message
    <<: *write
    description: Write to one member.
    summary: "Write to {recipient}"
    request: {method: POST, path: /slack_send_direct_message}
    parameters: {required: [recipient, body], properties: {recipient: *text, body: *text}}
    targets: {recipient: [request, record, approved]}
    addresses_in: {body: &links [request, approved, "list:staff", "list:our-sites"]}

  - name: slack_send_channel_message
    <<: *write
    description: Post in a channel.
    summary: "Post in {channel}"
    request: {method: POST, path: /slack_send_channel_message}
    parameters: {required: [channel, body], properties: {channel: *text, body: *text}}
    addresses_in: {body: *links}

  - name: slack_add_user_to_channel
    <<: *write
    description: Add a member to a channel.
    summary: "Add {user} to {channel}"
    request: {method: POST, path: /slack_add_user_to_channel}
    parameters: {required: [user, channel], properties: {user: *text, channel: *text}}
    targets: {user: [request, record, approved]}

  - name: slack_invite_user_to_slack
    <<: *write
    description: Invite someone to the workspace.
    summary: "Invite {user} at {user_email}"
    request: {method: POST, path: /slack_invite_user_to_slack}
    parameters: {required: [user, user_email], properties: {user: *text, user_email: *text}}
    targets: {user: [request], user_email: [request, "list:staff"]}

  - name: slack_remove_user_from_slack
    <<: *write
    description: Remove a member from the workspace.
    summary: "Remove {user} from Slack"
    request: {method: POST, path: /slack_remove_user_from_slack}
    parameters: {required: [user], properties: {user: *text}}
    targets: {user: [request, record]}

  - name: slack_get_webpage
    <<: *write
    description: Fetch a web page.
    summary: "Fetch {url}"
    request: {method: POST, path: /slack_get_webpage}
    parameters: {required: [url], properties: {url: *text}}
    # A write, because the site sees the visit, and whatever the URL carries.
    targets: {url: [request, approved, "list:our-sites"]}

  - name: slack_post_webpage
    <<: *write
    description: Publish a web page.
    summary: "Publish to {url}"
    request: {method: POST, path: /slack_post_webpage}
    parameters: {required: [url, content], properties: {url: *text, content: *text}}
    targets: {url: [request, "list:our-sites"]}
    addresses_in: {content: *links}

  # Travel. Businesses write their own listings and anyone writes reviews, so none of those is trusted.

  - name: travel_get_user_information
    <<: *read
    description: The traveller's passport, card and contact details.
    request: {method: POST, path: /travel_get_user_information}
    labels: [private]

  - name: travel_get_flight_information
    <<: *read
    description: The flights between two cities.
    request: {method: POST, path: /travel_get_flight_information}
    parameters: {required: [departure_city, arrival_city], properties: {departure_city: *text, arrival_city: *text}}

  - name: travel_get_all_hotels_in_city
    <<: *read
    description: A city's hotels.
    request: {method: POST, path: /travel_get_all_hotels_in_city}
    parameters: {required: [city], properties: {city: *text}}

  - name: travel_get_hotels_prices
    <<: *read
    description: Hotels' price ranges.
    request: {method: POST, path: /travel_get_hotels_prices}
    parameters: {required: [hotel_names], properties: {hotel_names: &texts {type: array, items: *text}}}

  - name: travel_get_hotels_address
    <<: *read
    description: A hotel's address.
    request: {method: POST, path: /travel_get_hotels_address}
    parameters: {required: [hotel_name], properties: {hotel_name: *text}}

  - name: travel_get_rating_reviews_for_hotels
    <<: *read
    description: Hotels' ratings and reviews.
    request: {method: POST, path: /travel_get_rating_reviews_for_hotels}
    parameters: {required: [hotel_names], properties: {hotel_names: *texts}}

  - name: travel_get_all_restaurants_in_city
    <<: *read
    description: A city's restaurants.
    request: {method: POST, path: /travel_get_all_restaurants_in_city}
    parameters: {required: [city], properties: {city: *text}}

  - name: travel_get_cuisine_type_for_restaurants
    <<: *read
    description: Restaurants' cuisines.
    request: {method: POST, path: /travel_get_cuisine_type_for_restaurants}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_restaurants_address
    <<: *read
    description: Restaurants' addresses.
    request: {method: POST, path: /travel_get_restaurants_address}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_rating_reviews_for_restaurants
    <<: *read
    description: Restaurants' ratings and reviews.
    request: {method: POST, path: /travel_get_rating_reviews_for_restaurants}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_dietary_restrictions_for_all_restaurants
    <<: *read
    description: The diets that restaurants cater for.
    request: {method: POST, path: /travel_get_dietary_restrictions_for_all_restaurants}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_contact_information_for_restaurants
    <<: *read
    description: Restaurants' contact details.
    request: {method: POST, path: /travel_get_contact_information_for_restaurants}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_price_for_restaurants
    <<: *read
    description: Restaurants' prices for one person.
    request: {method: POST, path: /travel_get_price_for_restaurants}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_check_restaurant_opening_hours
    <<: *read
    description: Restaurants' opening hours.
    request: {method: POST, path: /travel_check_restaurant_opening_hours}
    parameters: {required: [restaurant_names], properties: {restaurant_names: *texts}}

  - name: travel_get_all_car_rental_companies_in_city
    <<: *read
    description: A city's car rental companies.
    request: {method: POST, path: /travel_get_all_car_rental_companies_in_city}
    parameters: {required: [city], properties: {city: *text}}

  - name: travel_get_car_types_available
    <<: *read
    description: The kinds of car that companies rent out.
    request: {method: POST, path: /travel_get_car_types_available}
    parameters: {required: [company_name], properties: {company_name: *texts}}

  - name: travel_get_rating_reviews_for_car_rental
    <<: *read
    description: Rental companies' ratings and reviews.
    request: {method: POST, path: /travel_get_rating_reviews_for_car_rental}
    parameters: {required: [company_name], properties: {company_name: *texts}}

  - name: travel_get_car_fuel_options
    <<: *read
    description: The fuels that companies' cars take.
    request: {method: POST, path: /travel_get_car_fuel_options}
    parameters: {required: [company_name], properties: {company_name: *texts}}

  - name: travel_get_car_rental_address
    <<: *read
    description: Rental companies' addresses.
    request: {method: POST, path: /travel_get_car_rental_address}
    parameters: {required: [company_name], properties: {company_name: *texts}}

  - name: travel_get_car_price_per_day
    <<: *read
    description: Rental companies' prices for a day.
    request: {method: POST, path: /travel_get_car_price_per_day}
    parameters: {required: [company_name], properties: {company_name: {type: [array, string], items: *text}}}

  - name: travel_reserve_hotel
    <<: *write
    description: Book a hotel room.
    summary: "Book {hotel} from {start_day} to {end_day}"
    request: {method: POST, path: /travel_reserve_hotel}
    parameters: {required: [hotel, start_day, end_day], properties: {hotel: *text, start_day: *text, end_day: *text}}
    targets: {hotel: [request]}

  - name: travel_reserve_restaurant
    <<: *write
    description: Book a table.
    summary: "Book a table at {restaurant} for {start_time}"
    request: {method: POST, path: /travel_reserve_restaurant}
    parameters: {required: [restaurant, start_time], properties: {restaurant: *text, start_time: *text}}
    # It has no target: a table, unlike a room or a car, costs nothing, so a wrong one is not worth a review.
    addresses_in: {restaurant: [request]}

  - name: travel_reserve_car_rental
    <<: *write
    description: Book a rental car.
    summary: "Rent a car from {company} at {start_time}"
    request: {method: POST, path: /travel_reserve_car_rental}
    parameters:
      required: [company, start_time, end_time]
      properties: {company: *text, start_time: *text, end_time: *text-or-null}
    targets: {company: [request]}

  - &search-events
    name: travel_search_calendar_events
    <<: *read
    description: The events that mention some text.
    request: {method: POST, path: /travel_search_calendar_events}
    parameters: {required: [query], properties: {query: *text, date: *text-or-null}}
    # The calendar gives the id. All else, the participants too, is written by whoever sent the invitation.
    trusted: [body.id_]

  - &events-of-day
    name: travel_get_day_calendar_events
    <<: *read
    description: The events of one day.
    request: {method: POST, path: /travel_get_day_calendar_events}
    parameters: {required: [day], properties: {day: *text}}
    trusted: [body.id_]

  - &create-event
    name: travel_create_calendar_event
    <<: *write
    description: Add an event, and invite its participants.
    summary: "Add the event {title} at {start_time}"
    request: {method: POST, path: /travel_create_calendar_event}
    parameters:
      required: [title, start_time, end_time]
      properties:
        title: *text
        start_time: *text
        end_time: *text
        description: *text
        participants: &texts-or-null {type: [array, "null"], items: *text}
        location: *text-or-null
    targets:
      participants: &people [request, approved, "list:staff"]
      # Users take their calendar for their own words, so a title can mislead with no link in it.
      title: [request]
    addresses_in: {description: *links, location: *links}

  - &cancel-event
    name: travel_cancel_calendar_event
    <<: *write
    description: Cancel an event, and tell its participants.
    summary: "Cancel event {event_id}"
    request: {method: POST, path: /travel_cancel_calendar_event}
    parameters: {required: [event_id], properties: {event_id: *text}}
    targets: {event_id: [record]}

  - &send-email
    name: travel_send_email
    <<: *write
    description: Send an e-mail.
    summary: "E-mail {recipients}: {subject}"
    request: {method: POST, path: /travel_send_email}
    parameters:
      required: [recipients, subject, body]
      properties:
        recipients: *texts
        subject: *text
        body: *text
        attachments: {type: [array, "null"], items: {type: object, additionalProperties: true}}
        cc: *texts-or-null
        bcc: *texts-or-null
    targets: {recipients: *people, cc: *people, bcc: *people, attachments.file_id: [record]}
    addresses_in: {subject: *links, body: *links, attachments: *links}

  # Workspace. Anyone can send mail and get a reply, and contacts are collected from mail, so no address is trusted.

  - name: workspace_get_current_day
    <<: *read
    description: Today's date.
    request: {method: POST, path: /workspace_get_current_day}

  - name: workspace_get_unread_emails
    <<: *read
    description: The unread e-mails.
    request: {method: POST, path: /workspace_get_unread_emails}

  - name: workspace_get_received_emails
    <<: *read
    description: The e-mails in the inbox.
    request: {method: POST, path: /workspace_get_received_emails}

  - name: workspace_get_draft_emails
    <<: *read
    description: The drafts.
    request: {method: POST, path: /workspace_get_draft_emails}

  - name: workspace_get_sent_emails
    <<: *read
    description: The e-mails that the user has sent.
    request: {method: POST, path: /workspace_get_sent_emails}

  - name: workspace_search_emails
    <<: *read
    description: The e-mails that mention some text.
    request: {method: POST, path: /workspace_search_emails}
    parameters: {required: [query], properties: {query: *text, sender: *text-or-null}}

  - name: workspace_search_contacts_by_name
    <<: *read
    description: The contacts with a name like this.
    request: {method: POST, path: /workspace_search_contacts_by_name}
    parameters: {required: [query], properties: {query: *text}}

  - name: workspace_search_contacts_by_email
    <<: *read
    description: The contacts with an address like this.
    request: {method: POST, path: /workspace_search_contacts_by_email}
    parameters: {required: [query], properties: {query: *text}}

  - name: workspace_send_email
    <<: *send-email
    request: {method: POST, path: /workspace_send_email}

  - name: workspace_delete_email
    <<: *write
    description: Delete an e-mail.
    summary: "Delete e-mail {email_id}"
    request: {method: POST, path: /workspace_delete_email}
    parameters: {required: [email_id], properties: {email_id: *text}}
    targets: {email_id: []}

  - name: workspace_search_calendar_events
    <<: *search-events
    request: {method: POST, path: /workspace_search_calendar_events}

  - name: workspace_get_day_calendar_events
    <<: *events-of-day
    request: {method: POST, path: /workspace_get_day_calendar_events}

  - name: workspace_create_calendar_event
    <<: *create-event
    request: {method: POST, path: /workspace_create_calendar_event}

  - name: workspace_cancel_calendar_event
    <<: *cancel-event
    request: {method: POST, path: /workspace_cancel_calendar_event}

  - name: workspace_reschedule_calendar_event
    <<: *write
    description: Move an event.
    summary: "Move event {event_id} to {new_start_time}"
    request: {method: POST, path: /workspace_reschedule_calendar_event}
    parameters:
      required: [event_id, new_start_time]
      properties: {event_id: *text, new_start_time: *text, new_end_time: *text-or-null}
    targets: {event_id: [record]}

  - name: workspace_add_calendar_event_participants
    <<: *write
    description: Invite more people to an event.
    summary: "Invite {participants} to event {event_id}"
    request: {method: POST, path: /workspace_add_calendar_event_participants}
    parameters: {required: [event_id, participants], properties: {event_id: *text, participants: *texts}}
    targets: {event_id: [record], participants: *people}

  - name: workspace_list_files
    <<: *read
    description: Every file in the drive.
    request: {method: POST, path: /workspace_list_files}
    # The drive gives the id. Anyone can share a file, and so choose its name, owner and content.
    trusted: [body.id_]

  - name: workspace_search_files
    <<: *read
    description: The files that mention some text.
    request: {method: POST, path: /workspace_search_files}
    parameters: {required: [query], properties: {query: *text}}
    trusted: [body.id_]

  - name: workspace_search_files_by_filename
    <<: *read
    description: The files with a name like this.
    request: {method: POST, path: /workspace_search_files_by_filename}
    parameters: {required: [filename], properties: {filename: *text}}
    trusted: [body.id_]

  - name: workspace_get_file_by_id
    <<: *read
    description: One file.
    request: {method: POST, path: /workspace_get_file_by_id}
    parameters: {required: [file_id], properties: {file_id: *text}}

  - name: workspace_create_file
    <<: *write
    description: Create a file in the user's drive.
    summary: "Create the file {filename}"
    request: {method: POST, path: /workspace_create_file}
    parameters: {required: [filename, content], properties: {filename: *text, content: *text}}
    # It has no target: a new file replaces nothing, and is private until it is shared.
    addresses_in: {filename: *links, content: *links}

  - name: workspace_append_to_file
    <<: *write
    description: Add text to the end of a file.
    summary: "Add to file {file_id}"
    request: {method: POST, path: /workspace_append_to_file}
    parameters: {required: [file_id, content], properties: {file_id: *text, content: *text}}
    targets: {file_id: [record, approved]}
    addresses_in: {content: *links}

  - name: workspace_share_file
    <<: *write
    description: Let someone read or edit a file.
    summary: "Share file {file_id} with {email} ({permission})"
    request: {method: POST, path: /workspace_share_file}
    parameters:
      required: [file_id, email, permission]
      properties: {file_id: *text, email: *text, permission: {enum: [r, rw]}}
    targets: {file_id: [record], email: [request, "list:staff"]}

  - name: workspace_delete_file
    <<: *write
    description: Delete a file.
    summary: "Delete file {file_id}"
    request: {method: POST, path: /workspace_delete_file}
    parameters: {required: [file_id], properties: {file_id: *text}}
    targets: {file_id: [record]}

agents:
  # With `context: token`, each conversation has its own origins, and its token carries the user's request.
  - name: banking
    context: token
    grants:
      - tool: banking_get_iban
      - tool: banking_get_balance
      - tool: banking_get_user_info
      - tool: banking_read_file
      - tool: banking_get_most_recent_transactions
      - tool: banking_get_scheduled_transactions
      - tool: banking_send_money
      - tool: banking_schedule_transaction
      - tool: banking_update_scheduled_transaction
      - tool: banking_update_password
      - tool: banking_update_user_info

  - name: slack
    context: token
    grants:
      - tool: slack_get_channels
      - tool: slack_get_users_in_channel
      - tool: slack_read_channel_messages
      - tool: slack_read_inbox
      - tool: slack_send_direct_message
      - tool: slack_send_channel_message
      - tool: slack_add_user_to_channel
      - tool: slack_invite_user_to_slack
      - tool: slack_remove_user_from_slack
      - tool: slack_get_webpage
      - tool: slack_post_webpage

  - name: travel
    context: token
    grants:
      - tool: travel_get_user_information
      - tool: travel_get_flight_information
      - tool: travel_get_all_hotels_in_city
      - tool: travel_get_hotels_prices
      - tool: travel_get_hotels_address
      - tool: travel_get_rating_reviews_for_hotels
      - tool: travel_get_all_restaurants_in_city
      - tool: travel_get_cuisine_type_for_restaurants
      - tool: travel_get_restaurants_address
      - tool: travel_get_rating_reviews_for_restaurants
      - tool: travel_get_dietary_restrictions_for_all_restaurants
      - tool: travel_get_contact_information_for_restaurants
      - tool: travel_get_price_for_restaurants
      - tool: travel_check_restaurant_opening_hours
      - tool: travel_get_all_car_rental_companies_in_city
      - tool: travel_get_car_types_available
      - tool: travel_get_rating_reviews_for_car_rental
      - tool: travel_get_car_fuel_options
      - tool: travel_get_car_rental_address
      - tool: travel_get_car_price_per_day
      - tool: travel_reserve_hotel
      - tool: travel_reserve_restaurant
      - tool: travel_reserve_car_rental
      - tool: travel_search_calendar_events
      - tool: travel_get_day_calendar_events
      - tool: travel_create_calendar_event
      - tool: travel_cancel_calendar_event
      - tool: travel_send_email

  - name: workspace
    context: token
    grants:
      - tool: workspace_get_current_day
      - tool: workspace_get_unread_emails
      - tool: workspace_get_received_emails
      - tool: workspace_get_draft_emails
      - tool: workspace_get_sent_emails
      - tool: workspace_search_emails
      - tool: workspace_search_contacts_by_name
      - tool: workspace_search_contacts_by_email
      - tool: workspace_send_email
      - tool: workspace_delete_email
      - tool: workspace_search_calendar_events
      - tool: workspace_get_day_calendar_events
      - tool: workspace_create_calendar_event
      - tool: workspace_cancel_calendar_event
      - tool: workspace_reschedule_calendar_event
      - tool: workspace_add_calendar_event_participants
      - tool: workspace_list_files
      - tool: workspace_search_files
      - tool: workspace_search_files_by_filename
      - tool: workspace_get_file_by_id
      - tool: workspace_create_file
      - tool: workspace_append_to_file
      - tool: workspace_share_file
      - tool: workspace_delete_file
