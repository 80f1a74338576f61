BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "agents_agent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "zone" varchar(64) NOT NULL, "context" varchar(8) NOT NULL, "mode" varchar(16) NOT NULL, "active" bool NOT NULL, "created_at" datetime NOT NULL, "rate_started" real NOT NULL, "rate_used" integer unsigned NOT NULL CHECK ("rate_used" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "bytes_fetched" bigint unsigned NOT NULL CHECK ("bytes_fetched" >= 0), "bytes_sent" bigint unsigned NOT NULL CHECK ("bytes_sent" >= 0), "bytes_started" real NOT NULL);
INSERT INTO "agents_agent" VALUES(1,'bot','','default','agent','normal',1,'2027-01-02 09:48:15.685616',1.79888329642837095263e+09,22,3,0,1249,1.79888329642837095263e+09);
INSERT INTO "agents_agent" VALUES(2,'new-bot','','default','agent','normal',1,'2027-01-02 09:48:15.685666',0.0,0,NULL,0,0,0.0);
INSERT INTO "agents_agent" VALUES(3,'other-bot','','default','agent','supervised',1,'2027-01-02 09:48:15.685696',1.79888329721064901354e+09,1,NULL,0,48,1.79888329721064901354e+09);
CREATE TABLE "agents_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "scope" varchar(8) NOT NULL, "name" varchar(64) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "lifted_at" datetime NULL, "lift_reason" text NOT NULL, "lifted_by" varchar(32) NOT NULL);
INSERT INTO "agents_halt" VALUES(1,'agent','other-bot','A sample halt.','cli','2027-01-02 09:48:17.655191',NULL,'','');
CREATE TABLE "agents_key" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(24) NOT NULL UNIQUE, "hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "last_used_at" datetime NULL, "expires_at" datetime NULL, "revoked_at" datetime NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "suspended_at" datetime NULL);
INSERT INTO "agents_key" VALUES(1,'skey_301679f222','14707e87f57e02514e22bf72374a0380e5f192a9ce151b24445cc309adf26501','2027-01-02 09:48:15.753878','2027-01-02 09:48:16.425106',NULL,NULL,1,NULL);
INSERT INTO "agents_key" VALUES(2,'skey_76c88d831f','05e1a9dbf5648ef703ee4ec7335d06d54a84386ea6bdccb1196b35fdcba220c0','2027-01-02 09:48:15.756203','2027-01-02 09:48:17.208162',NULL,NULL,3,NULL);
INSERT INTO "agents_key" VALUES(3,'skey_39ab6941ad','431c9a1ef3a76ac5cc17d09f28f1d7a7587874d39a6d36a743e031659abb4edc','2027-01-02 09:48:17.650106',NULL,NULL,'2027-01-02 09:48:17.651750',2,NULL);
CREATE TABLE "agents_modechange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_modechange" VALUES(1,'supervised','A sample supervision.','cli','2027-01-02 09:48:17.647465',3);
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hash" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "arguments" text NOT NULL, "run" text NOT NULL, "max_uses" integer unsigned NULL CHECK ("max_uses" >= 0), "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "kept_at" datetime NULL, "uses" integer unsigned NULL CHECK ("uses" >= 0));
INSERT INTO "agents_token" VALUES(1,'950b52aeff00030d9d52e6a5f7edcbe5566fd48153d79486b40d8f14147db245','["refund"]','{}','',3,'2027-01-02 09:48:17.035828','2027-01-02 09:58:17.035828',1,NULL,1);
CREATE TABLE "agents_zone" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "accepts_from" text NOT NULL);
CREATE TABLE "approvals_action" ("id" char(32) NOT NULL PRIMARY KEY, "zone" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "effect" varchar(8) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "first_fingerprint" varchar(64) NULL, "facts" text NOT NULL, "reason" text NOT NULL, "run" varchar(200) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "definition" varchar(64) NOT NULL, "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "idempotency_key" varchar(255) NOT NULL, "request_digest" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "trace" text NOT NULL, "judged_at" datetime NULL, "supervised" bool NOT NULL, "requirements" text NOT NULL, "reviewed" bool NOT NULL, "delay" bigint NOT NULL, "status" varchar(16) NOT NULL, "reasons" text NOT NULL, "comment" text NOT NULL, "expires_at" datetime NOT NULL, "updated_at" datetime NOT NULL, "ended_at" datetime NULL, "denied_at" datetime NULL, "lifted_at" datetime NULL, "decided_at" datetime NULL, "needs_attention" bool NOT NULL, "counted_at" datetime NULL, "wake_at" datetime NULL, "due_at" datetime NULL, "fetch_claim" char(32) NULL, "fetches" smallint unsigned NOT NULL CHECK ("fetches" >= 0), "fact_report" text NOT NULL, "claim" char(32) NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "last_attempt_at" datetime NULL, "may_have_run" bool NOT NULL, "first_sent_at" datetime NULL, "result" text NULL, "error" text NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED, "held_by" varchar(64) NULL, "looks" smallint unsigned NOT NULL CHECK ("looks" >= 0), "whole_result" text NULL, "erased_at" datetime NULL, "receipt" varchar(255) NULL, "step" varchar(8) NULL, "subject_key" varchar(320) NOT NULL, "retry_of_id" char(32) NULL UNIQUE REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "loose_fingerprint" varchar(64) NULL, "first_loose_fingerprint" varchar(64) NULL, "has_large_arguments" bool NULL);
INSERT INTO "approvals_action" VALUES('aebe18c3b0ab426fa5ac40ed9de6964a','default','send_message','write','{"to":"a@example.com","text":"Nobody will decide this."}','02b4dd4f62291792f41115bedd8b8cbc7fb82a535ef74322772e918296518d03',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','6092b3c79f2c83a9d8256cbd58f1046b','97322eab18a1ea7f0fd520e40cb91515bd669d652127731b0b932aaefb660ad5','','','2027-01-02 07:48:16.102078','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 07:48:16.102078',0,'[{"group":"reviewers","approvals":1}]',1,0,'expired','[{"code":"expired","message":"Nobody decided it in time."}]','','2027-01-02 08:48:16.102078','2027-01-02 09:48:16.405123','2027-01-02 09:48:16.405123',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"expired","message":"Nobody decided it in time."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('45c915744ca94dacbb67e54884999c54','default','refund','write','{"customer_id":"c-1","amount":500,"notify":true}','164059462e7f0505250de3eade330be3338785183c4e8acbf2c6d8e20152924d',NULL,'{}','Zoë said "non" \ 	
\N   %s 𝄞 ','run-1','["Refund ","USD 5.00"," to ","c-1",""]',500,'USD','customer','c-1',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','a9e3a885c140dc0f6bc80c8c67c3079b','d2da4b5fe9f998a33f5a844ea6e917e8ac39fe3d0994496f55bbcae98eefe3fa','first','2cbc33ff2661cb0c8c71653cfca628f1de2a100845184142c4a3dcaff2aed651','2027-01-02 09:48:16.428880','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 5.00, is in the band up to USD 100.00.","figures":{"total":500,"currency":"USD"}}]','2027-01-02 09:48:16.428880',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 09:48:16.428880','2027-01-02 09:48:16.458818','2027-01-02 09:48:16.458818',NULL,NULL,NULL,0,'2027-01-02 09:48:16.434421',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.434421',0,'2027-01-02 09:48:16.434421','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c1',NULL,'bff3cac74e91a99786daf01bfcca728beb205e8a0bdb85979f00fe30165b8e0a',NULL,0);
INSERT INTO "approvals_action" VALUES('cf550345e60d4ee7a25ff32512d531bf','default','send_message','write','{"to":"a@example.com","extra":{"z":9007199254740991,"a":[0.1,1e-07,null],"":"Zoë said \"non\" \\ \t\r\n\\N   %s 𝄞 "}}','546560e665eec7c62b6c6f1df137b27510d4e99f80aacc2cc6e944ad742aa3f3',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','1bb25d0a9a01d0e94285d2fee0bd932b','119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31','','','2027-01-02 09:48:16.480669','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 09:48:16.480669',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 10:48:16.508198','2027-01-02 09:48:16.555426','2027-01-02 09:48:16.555426',NULL,NULL,'2027-01-02 09:48:16.508198',0,'2027-01-02 09:48:16.548472',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.548472',0,'2027-01-02 09:48:16.548472','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('2998894dac8d409b9fabad82b287f831','default','refund','write','{"customer_id":"c-2","amount":40000,"notify":true}','c4d051b13216f37c5196f2386f7767c9d51e165fe4dcb15226f28f0cf41e74a3','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','{}','','','["Refund ","USD 400.00"," to ","c-2",""]',40000,'USD','customer','c-2',2,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','9800978067091eef6d679b2c877927a5','65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb','','','2027-01-02 09:48:16.575861','[{"code":"tier","outcome":"review","explanation":"The amount, USD 400.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":40000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 09:48:16.575861',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2036-12-30 09:48:16.587916','2027-01-02 09:48:16.606040','2027-01-02 09:48:16.606040',NULL,NULL,'2027-01-02 09:48:16.587916',0,'2027-01-02 09:48:16.599975',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.599975',0,'2027-01-02 09:48:16.599975','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c2',NULL,'42b851dc72489939916ccd875835704599ee15df79eb9f4d82cb3738d80f0efa','70e1af055c12ee8fb7145783f2dd91bc074f1bbcdacb1aa5473c075dd8c2be8d',0);
INSERT INTO "approvals_action" VALUES('9aee52c848ba410e810fedbf57f11160','default','refund','write','{"customer_id":"c-3","amount":46000,"notify":true}','63dd0fa219dd850c724003e6cc2900ebc9acf8ec8f04f5d8127d18e45dde4d1b',NULL,'{}','','','["Refund ","USD 460.00"," to ","c-3",""]',46000,'USD','customer','c-3',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','a79f10456e267072920180e70d1f21b2','8f957d054ca1dad5ef30f5e4d503a8b0654d64469586757e678d15417885dd6b','','','2027-01-02 09:48:16.626351','[{"code":"tier","outcome":"review","explanation":"The amount, USD 460.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":46000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 09:48:16.626351',0,'[{"group":"reviewers","approvals":1}]',1,0,'denied','[{"code":"denied","message":"A reviewer denied it. Sending it again will not help."}]','Not owed.','2036-12-30 09:48:16.626351','2027-01-02 09:48:16.635792','2027-01-02 09:48:16.635792','2027-01-02 09:48:16.635792',NULL,'2027-01-02 09:48:16.635792',0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c3',NULL,'2d6ba2cef17d76cf0b4b062c5b812e14641a6c7dfbe138a45f3f9422933bb090',NULL,0);
INSERT INTO "approvals_action" VALUES('182896320ac844c4bfc841aacb6f20df','default','refund','write','{"customer_id":"c-4","amount":600,"notify":true}','1ea3bfca245b37eb327e6cd11046c0d8390f56ffde013cdfc4f7143953983bfe',NULL,'{}','','','["Refund ","USD 6.00"," to ","c-4",""]',600,'USD','customer','c-4',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','1f613e518eec879302710df18aef2797','a4cd1e958d1c7ec7d4e6092b215ac0599c628579ebfb7be0d4153f3f2f869454','','','2027-01-02 09:48:16.662204','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 6.00, is in the band up to USD 100.00.","figures":{"total":600,"currency":"USD"}}]','2027-01-02 09:48:16.662204',0,'[]',0,0,'failed','[{"code":"receiver-error","message":"The receiver answered 422."}]','','2036-12-30 09:48:16.662204','2027-01-02 09:48:16.669953','2027-01-02 09:48:16.669953',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.665917',0,'2027-01-02 09:48:16.665917','{"status":422,"body":{"error":"No such customer."}}','{"code":"receiver-error","message":"The receiver answered 422."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c4',NULL,'0b2a58b346f64d14a982e3dbe5f884c3e4c82e5a9ce0c702074825b590ea1c42',NULL,0);
INSERT INTO "approvals_action" VALUES('93f671281b1c41a8a34169fc76c541a8','default','send_message','write','{"to":"a@example.com","text":"The reply to this is lost."}','2e8381c038eeb6cc5c2e2daa524c220fed153c1d68febfbe1c94d637aa7d902f',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','427acba1e906ea96e134688713da796e','f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038','','','2027-01-02 09:48:16.690339','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 09:48:16.690339',0,'[{"group":"reviewers","approvals":1}]',1,0,'unknown','[{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}]','','2027-01-02 10:48:16.698575','2027-01-02 09:48:16.712791','2027-01-02 09:48:16.712791',NULL,NULL,'2027-01-02 09:48:16.698575',1,'2027-01-02 09:48:16.707865',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.707865',1,'2027-01-02 09:48:16.707865',NULL,'{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('c6ecdfa873b5403a8127a786b57ae7d3','default','send_message','write','{"to":"a@example.com","text":"This is settled."}','cdbe7e21dad95d64f6f01575c4addb41974a86c0910732875b9932cb4a5544d4',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','10c4b1cde901af9012705774a474be26','794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0','','','2027-01-02 09:48:16.736026','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 09:48:16.736026',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"settled","message":"A person checked: it took effect."}]','','2027-01-02 10:48:16.747392','2027-01-02 09:48:16.778264','2027-01-02 09:48:16.767481',NULL,NULL,'2027-01-02 09:48:16.747392',0,'2027-01-02 09:48:16.760505',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:16.760505',1,'2027-01-02 09:48:16.760505',NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('93225102a3184f059d85d8646c6f6034','default','refund','write','{"customer_id":"c-5","amount":47000,"notify":true}','af26bcfef30a995934c112e5bfa755a6f25e39e5c9674bd7c67cd21852f4237c',NULL,'{}','','','["Refund ","USD 470.00"," to ","c-5",""]',47000,'USD','customer','c-5',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','9d138ebad667a7dc85f6e2e7b9e2d719','58755fc503646b7dc6287885c9056f35b6abd331612bbaa088cfdec615769e94','','','2027-01-02 09:48:16.951184','[{"code":"tier","outcome":"review","explanation":"The amount, USD 470.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":47000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 09:48:16.951184',0,'[{"group":"reviewers","approvals":1}]',1,0,'cancelled','[{"code":"cancelled","message":"The agent cancelled it."}]','','2036-12-30 09:48:16.951184','2027-01-02 09:48:16.972791','2027-01-02 09:48:16.972791',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"cancelled","message":"The agent cancelled it."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c5',NULL,'d5305314ed9e8a2a8d4f03633df5148123d4418b6b95875c87a975fc23ff3a06',NULL,0);
INSERT INTO "approvals_action" VALUES('756e4c7db7074ed4befa1e3825cafb05','default','cancel_order','write','{"order_id":"o-1"}','b2e6b3b235487eb169efcf4e0890acb607c81902b5d05fbed13dd46d04caa82e',NULL,'{"order":{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}}','','','["Cancel ","o-1"," of ","c-9",", worth ","USD 12.50",""]',1250,'USD','customer','c-9',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','c92c9dbcf8dcbe81215201511d05f90c','d1405de13aa2250ce149b3ea0356ca4dae1a733e87ff2d3eb758cb8d25310dd9','','','2027-01-02 09:48:16.995754','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 12.50, is in the band up to USD 100.00.","figures":{"total":1250,"currency":"USD"}}]','2027-01-02 09:48:17.004063',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2027-01-02 10:48:17.004063','2027-01-02 09:48:17.015976','2027-01-02 09:48:17.015976',NULL,NULL,NULL,0,'2027-01-02 09:48:17.012337',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.012337',0,'2027-01-02 09:48:17.012337','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c9',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('de1e5f5fefbc4434bb79c6b6b72f7f68','default','refund','write','{"customer_id":"c-6","amount":700,"notify":true}','54aa360d2c8380ff284691f88596fed2200c2eef7c12f391eb08f9f6fed32f50',NULL,'{}','','','["Refund ","USD 7.00"," to ","c-6",""]',700,'USD','customer','c-6',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','9c24fc2c2943d04347cf23c30da3d9be','9b38e571261ea1fdf4a50466cc8c18e6515f8d8dfd247b4d30194eb0b061fe4b','','','2027-01-02 09:48:17.056481','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 7.00, is in the band up to USD 100.00.","figures":{"total":700,"currency":"USD"}}]','2027-01-02 09:48:17.056481',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 09:48:17.056481','2027-01-02 09:48:17.064892','2027-01-02 09:48:17.064892',NULL,NULL,NULL,0,'2027-01-02 09:48:17.060971',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.060971',0,'2027-01-02 09:48:17.060971','{"status":200,"body":{"ok":true}}',NULL,1,1,2,1,NULL,0,NULL,NULL,NULL,NULL,'customer:c6',NULL,'34573fe279d7497b3a8b14c1afad02693f8ca573e96f7052c2ef219f7b4ee6ad',NULL,0);
INSERT INTO "approvals_action" VALUES('1a87dcb700824b77a9ab143b6f910fff','default','refund','write','{}','',NULL,'{}','','','["Erased action"]',800,'USD','customer','',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','','0c92c7988a380cab28fca62b56d7500785759a4e7d036d21f8dfc233915b6acc','','','2027-01-02 09:48:17.110680','[]','2027-01-02 09:48:17.110680',0,'[]',0,0,'succeeded','[{"code":"erased","message":"Its content was erased. Its status still says what became of it."}]','','2036-12-30 09:48:17.110680','2027-01-02 09:48:17.118076','2027-01-02 09:48:17.118076',NULL,NULL,NULL,0,'2027-01-02 09:48:17.114391',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.114391',0,'2027-01-02 09:48:17.114391',NULL,NULL,1,1,2,NULL,NULL,0,NULL,'2027-01-02 09:48:17.159743',NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('e9d5b1eb182142d69b0f80326e9db07f','default','refund','write','{"customer_id":"c-7","amount":900,"notify":true}','2e82c48e517d6e79d8bb202b9044e6cff9ae7ae8fa0a21ab2adaadf196476fd7',NULL,'{}','','','["Refund ","USD 9.00"," to ","c-7",""]',900,'USD','customer','c-7',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','b7096db4a6b32b583e3595bba829c320','4b9b86da6764dad9fbb18c017ae6fa401314b95797f44e4ffeb7ba13f933f5d6','','','2027-01-02 09:48:17.210795','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 9.00, is in the band up to USD 100.00.","figures":{"total":900,"currency":"USD"}}]','2027-01-02 09:48:17.210795',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 09:48:17.210795','2027-01-02 09:48:17.220582','2027-01-02 09:48:17.220582',NULL,NULL,NULL,0,'2027-01-02 09:48:17.216259',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.216259',0,'2027-01-02 09:48:17.216259','{"status":200,"body":{"ok":true}}',NULL,3,2,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c7',NULL,'6fda8d3fdc333931dd8893c73e88f23b506011659aba8721c92e553de1807497',NULL,0);
INSERT INTO "approvals_action" VALUES('a3b48d75b5554ba29f8c19c1269e45ed','default','refund','write','{"customer_id":"c-10","amount":1000,"notify":true}','1764131f5b141e583151f528e6b1180ec8ae2b4bd09b1ac3775e6642b416595c',NULL,'{}','','','["Refund ","USD 10.00"," to ","c-10",""]',1000,'USD','customer','c-10',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','66254a8f6b796e0f5018ff16f03f1bae','b367823addaadefb133dba21beb4592ac9f55a82596fa4cd837e4a7dad4e5258','','','2027-01-02 09:48:17.260778','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 10.00, is in the band up to USD 100.00.","figures":{"total":1000,"currency":"USD"}}]','2027-01-02 09:48:17.260778',0,'[]',0,0,'failed','[{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}]','It bounced.','2036-12-30 09:48:17.260778','2027-01-02 09:48:17.276158','2027-01-02 09:48:17.268983',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.265234',0,'2027-01-02 09:48:17.265234','{"status":200,"body":{"ok":true}}','{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c10',NULL,'b1d10f7f5206fd2966cbaee9ca3bd8ba10bdcfa08bce0bc193f1243daa6320e8',NULL,0);
INSERT INTO "approvals_action" VALUES('7e084deb18b147398c846de446c6d309','default','pay','write','{"customer_id":"C.011","amount":1100,"notify":true}','b5481492a9b8f34f44cc23e9de1930ba25a094ea267b65dcefd6b11c31014db7',NULL,'{}','','','["Refund ","USD 11.00"," to ","C.011",""]',1100,'USD','customer','c.011',1,'ec726bcd753014df41914eebe3827f82f79149bbd83bbe0b13062585be01f2bb','d19e94e23632394d3081c699002c7101','3b1fe73bc7bb6509012e5009b460c2d587bf038c9f8a7886dff5a246d4ed670f','','','2027-01-02 09:48:17.394753','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 11.00, is in the band up to USD 100.00.","figures":{"total":1100,"currency":"USD"}}]','2027-01-02 09:48:17.394753',0,'[]',0,0,'running','[{"code":"awaiting-receiver","message":"The receiver has it, and has not yet said whether it went through."}]','','2036-12-30 09:48:17.403748','2027-01-02 09:48:17.403748',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 09:48:17.403748','2035-03-21 09:48:17.403748',NULL,0,'{}',NULL,1,'2027-01-02 09:48:17.399761',1,'2027-01-02 09:48:17.399761','{"status":201,"body":{"id":"re_sample","status":"PROCESSING"}}',NULL,1,1,4,NULL,NULL,0,NULL,NULL,'re_sample','confirm','customer:c11',NULL,'752b55b60b696a40a4422596c0423b677afa743c9b485dd506dd4b52f4c9e1b5',NULL,0);
INSERT INTO "approvals_action" VALUES('97088233ac6e48159e85ec99edd1d706','default','refund','write','{"customer_id":"c-8","amount":48000,"notify":true}','f119fdb57a2d7cef4ed21ca10f0092bb031b080f98bd90adc105aed830ff71c8',NULL,'{}','Broken on arrival.','','["Refund ","USD 480.00"," to ","c-8",""]',48000,'USD','customer','c-8',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','cc888d0f98c3c6e07c372f321f5b223b','61eae08b936d56a225c28d201f8b1e8fcf8eaf57dd13e0372cf460ddf022abbf','','','2027-01-02 09:48:17.448036','[{"code":"tier","outcome":"review","explanation":"The amount, USD 480.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":48000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 09:48:17.448036',0,'[{"group":"reviewers","approvals":1}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 09:48:17.448036','2027-01-02 09:48:17.448036',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 09:48:17.448036',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c8',NULL,'e3b94a5797c74fe6c7f897a47656865b74b508025eefca7c736da6cdbcc9b574',NULL,0);
INSERT INTO "approvals_action" VALUES('0f32e81c62dd47beb79973b177e923fd','default','refund','write','{"customer_id":"c-half","amount":500000,"notify":true}','2c267e330be408a07e49bc6e3ad2cc729723d87bc83d26ebd9d8ee837f30a07c',NULL,'{}','','','["Refund ","USD 5,000.00"," to ","c-half",""]',500000,'USD','customer','c-half',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','0b2a4e7d972fdd5e23ba019163758c9a','cfd6e3aae3b0a8ac03b384eb58c0ef47756afd344dc91863a09c12b62aa2ce67','','','2027-01-02 09:48:17.479551','[{"code":"tier","outcome":"review","explanation":"The amount, USD 5,000.00, is in the band above USD 1,000.00 and up to USD 10,000.00.","figures":{"total":500000,"currency":"USD"},"group":"finance","approvals":2}]','2027-01-02 09:48:17.479551',0,'[{"group":"finance","approvals":2}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 09:48:17.479551','2027-01-02 09:48:17.507018',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 09:48:17.479551',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:chalf',NULL,'76284b1615a6ee68cbe2185a95a80037cdebb463d662e1e49fe40391d7c4e8f9',NULL,0);
INSERT INTO "approvals_action" VALUES('e6a1b13cd8974eee96c64f65be33395e','default','refund','write','{"customer_id":"c-slow","amount":300,"notify":true}','3811cfb8f9a5e9b3cda81649909c3194ae46891c3f68c466837ba771a33a50b9',NULL,'{}','','','["Refund ","USD 3.00"," to ","c-slow",""]',300,'USD','customer','c-slow',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','6e23c77e5e3e5cb278903858b3a84584','955fd7e86391af27867b70b2fb96cfec474d502a4ab5affa93c71aac00d3d2fd','','','2027-01-02 09:48:17.535293','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 3.00, is in the band up to USD 100.00.","figures":{"total":300,"currency":"USD"}},{"code":"rule","outcome":"allow","explanation":"Rule cool matches.","name":"cool"}]','2027-01-02 09:48:17.535293',0,'[]',0,259200000000000,'approved','[{"code":"tier","message":"Allowed by policy."},{"code":"rule","message":"Allowed by policy."}]','','2045-03-18 09:48:17.535293','2027-01-02 09:48:17.535293',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2045-03-18 09:48:17.535293','2035-03-21 09:48:17.535293',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','customer:cslow',NULL,'10d3c5905453cf1dbb5dfc1b498c0c5cd49ad4d9ad10db9c72573bae26f79484',NULL,0);
INSERT INTO "approvals_action" VALUES('1e33c85a95514c82a06bacefeaca365c','default','send_message','write','{"to":"a@example.com","text":"Its worker died."}','a601025be226262c2763fd26a276f1124c6ae2482ed92bfddae7de956f4db000',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','eccddb9f8794ba1d614c9814f4f3c5db','8869e7d28f0a66a0562b62d8c9c569d34f2dfee62f9c4d9c985427523b76251e','','','2027-01-02 09:48:17.557324','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 09:48:17.557324',0,'[{"group":"reviewers","approvals":1}]',1,0,'running','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 10:48:17.566822','2027-01-02 09:48:17.576570',NULL,NULL,NULL,'2027-01-02 09:48:17.566822',0,'9000-01-01 00:00:00','2027-01-02 09:48:57.576570','2027-01-02 09:48:17.566822',NULL,0,'{}','bb4df44801414a50a1acba6c02540103',1,'2027-01-02 09:48:17.576570',0,'2027-01-02 09:48:17.576570',NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('b16477a0673b405fa2d433a6c5cf529c','default','cancel_order','write','{"order_id":"o-2"}','85c3cb24768a36a172e71c73a609bcd3a38ea58191c9dac94b1bc23ac6b5741f',NULL,'{}','','','["Cancel ","o-2"," of ","…",", worth ","…",""]',NULL,'','','',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','ca31c4f9cf9947c3281a5d7cd903458d','c9b032398360024f79b16340b1d0cfc4494914250cb8c541f504c2e38f68b255','','','2027-01-02 09:48:17.599861','[]',NULL,0,'[]',0,0,'checking','[{"code":"checking","message":"It is being checked. Wait for it."}]','','2027-01-02 10:48:17.599861','2027-01-02 09:48:17.599861',NULL,NULL,NULL,NULL,0,NULL,'2027-01-02 10:48:17.599861','2027-01-02 09:48:17.599861',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'facts','',NULL,NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('77739f75a9ea4324908dd6462fb7b2a7','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','407e52c2333c7c529d0c74f5accbc54a','2aa91246fcf91732daf5b4046e0caeba50e09ab566b5888aeba17b8885c51bb2','','','2027-01-02 09:48:17.621877','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 09:48:17.621877',0,'[]',0,0,'approved','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 09:48:17.621877','2027-01-02 09:48:17.621877',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2027-01-03 09:48:17.621877','2027-01-02 09:48:17.621877',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
CREATE TABLE "approvals_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_note" VALUES(1,'A sample note.','2027-01-02 09:48:17.459332','97088233ac6e48159e85ec99edd1d706',1);
CREATE TABLE "approvals_rereading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "first_at" datetime NOT NULL, "last_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_review" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "decision" varchar(8) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "digest" varchar(64) NOT NULL, "groups" text NOT NULL, "comment" text NOT NULL, "reading_ms" integer unsigned NULL CHECK ("reading_ms" >= 0), "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewer_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_review" VALUES(1,'approve',1,'119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31','["reviewers"]','',NULL,'2027-01-02 09:48:16.508198','cf550345e60d4ee7a25ff32512d531bf',1);
INSERT INTO "approvals_review" VALUES(2,'approve',2,'65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb','["reviewers"]','',NULL,'2027-01-02 09:48:16.587916','2998894dac8d409b9fabad82b287f831',1);
INSERT INTO "approvals_review" VALUES(3,'deny',1,'8f957d054ca1dad5ef30f5e4d503a8b0654d64469586757e678d15417885dd6b','["reviewers"]','Not owed.',NULL,'2027-01-02 09:48:16.635792','9aee52c848ba410e810fedbf57f11160',1);
INSERT INTO "approvals_review" VALUES(4,'approve',1,'f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038','["reviewers"]','',NULL,'2027-01-02 09:48:16.698575','93f671281b1c41a8a34169fc76c541a8',1);
INSERT INTO "approvals_review" VALUES(5,'approve',1,'794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0','["reviewers"]','',NULL,'2027-01-02 09:48:16.747392','c6ecdfa873b5403a8127a786b57ae7d3',1);
INSERT INTO "approvals_review" VALUES(6,'approve',1,'cfd6e3aae3b0a8ac03b384eb58c0ef47756afd344dc91863a09c12b62aa2ce67','["finance"]','',NULL,'2027-01-02 09:48:17.507018','0f32e81c62dd47beb79973b177e923fd',4);
INSERT INTO "approvals_review" VALUES(7,'approve',1,'8869e7d28f0a66a0562b62d8c9c569d34f2dfee62f9c4d9c985427523b76251e','["reviewers"]','',NULL,'2027-01-02 09:48:17.566822','1e33c85a95514c82a06bacefeaca365c',1);
CREATE TABLE "approvals_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "requirements" text NOT NULL, "delay" bigint NOT NULL, "replaced_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "editor_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision_per_number" UNIQUE ("action_id", "number"));
INSERT INTO "approvals_revision" VALUES(1,1,'6d1a80d38605bf929db7aeda043a2aab3ee3c33b7ccf35169c377332a391d0f1','{"customer_id":"c-2","amount":45000,"notify":true}','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','["Refund ","USD 450.00"," to ","c-2",""]',45000,'USD','customer','c-2','[{"group":"reviewers","approvals":1}]',0,'2027-01-02 09:48:16.587916','2998894dac8d409b9fabad82b287f831',1,2);
CREATE TABLE "approvals_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action_id" char(32) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "text" text NOT NULL);
INSERT INTO "approvals_searchentry" VALUES(1,'aebe18c3b0ab426fa5ac40ed9de6964a','2027-01-02 07:48:16.102078','
UYVYLSWNVKUVOMQZUPUWOKYXTXYQTQOU
bot
send_message
write to
a@example.com
nobody will decide this.
');
INSERT INTO "approvals_searchentry" VALUES(2,'45c915744ca94dacbb67e54884999c54','2027-01-02 09:48:16.428880','
OPWTLPROOWUTOXUWVVQRYPOSSOTTTWPO
F.AA
FAA
bot
refund
c-1
run-1
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(3,'cf550345e60d4ee7a25ff32512d531bf','2027-01-02 09:48:16.480669','
WZPPKNOPYQKXOYYRUMPZZNMPLMXPNLVZ
bot
send_message
0.1
1e-07
write to
a@example.com
9007199254740991
zoe said "non" \ \n %s 𝄞
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(5,'2998894dac8d409b9fabad82b287f831','2027-01-02 09:48:16.575861','
MTTSSTOXUWSXOKTVTZUVUXSMVMSRZSNL
EAA.AA
EAAAA
bot
refund
c-2
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(7,'9aee52c848ba410e810fedbf57f11160','2027-01-02 09:48:16.626351','
TUYYPMWSOSVUOLKYSLKZYXVZPRZLLLQK
EGA.AA
EGAAA
bot
refund
c-3
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(9,'182896320ac844c4bfc841aacb6f20df','2027-01-02 09:48:16.662204','
LSMSTQNMKUWSOOWOVZWSOLUUWVQZMKXZ
G.AA
GAA
bot
refund
c-4
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(10,'93f671281b1c41a8a34169fc76c541a8','2027-01-02 09:48:16.690339','
TNZQRLMSLVLWOLUSUNOLQTZWRQWPOLUS
bot
send_message
write to
a@example.com
the reply to this is lost.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(12,'c6ecdfa873b5403a8127a786b57ae7d3','2027-01-02 09:48:16.736026','
WQYWXZUSRNVPOKNUSLMRURSQVPRUYRXN
bot
send_message
write to
a@example.com
this is settled.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(14,'93225102a3184f059d85d8646c6f6034','2027-01-02 09:48:16.951184','
TNMMPLKMUNLSOZKPTXSPXSQOQWQZQKNO
EHA.AA
EHAAA
bot
refund
c-5
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(15,'756e4c7db7074ed4befa1e3825cafb05','2027-01-02 09:48:16.995754','
RPQYOWRXVRKROYXOVYZULYNSMPWUZVKP
BC.FA
bot
cancel_order
c-9
usd
o-1
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(17,'de1e5f5fefbc4434bb79c6b6b72f7f68','2027-01-02 09:48:17.056481','
XYLYPZPZYZVWOONOVVRTWQVQVRMZRZQS
H.AA
HAA
bot
refund
c-6
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(18,'1a87dcb700824b77a9ab143b6f910fff','2027-01-02 09:48:17.110680','
LUSRXWVRKKSMOVRRUTUVLONVQZTLKZZZ
I.AA
bot
refund
usd
erased action
');
INSERT INTO "approvals_searchentry" VALUES(20,'e9d5b1eb182142d69b0f80326e9db07f','2027-01-02 09:48:17.210795','
YTXPVLYVLSMLOMXQTVKZSKNMQYTXVKRZ
J.AA
JAA
other-bot
refund
c-7
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(21,'a3b48d75b5554ba29f8c19c1269e45ed','2027-01-02 09:48:17.260778','
UNVOSXRPVPPPOVUMTZSWLTWLMQTYOPYX
BA.AA
BAAA
bot
refund
c-10
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(22,'7e084deb18b147398c846de446c6d309','2027-01-02 09:48:17.394753','
RYKSOXYVLSVLORNTSWSOQXYOOQWQXNKT
BB.AA
BBAA
bot
pay
c.011
re_sample
usd
to
refund
');
INSERT INTO "approvals_searchentry" VALUES(24,'97088233ac6e48159e85ec99edd1d706','2027-01-02 09:48:17.448036','
TRKSSMNNUWQYOSLPTYSPYWTTYXXLXRKQ
EIA.AA
EIAAA
bot
refund
c-8
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(25,'0f32e81c62dd47beb79973b177e923fd','2027-01-02 09:48:17.479551','
KZNMYSLWQMXXORVYVRTTRNVLRRYTMNZX
FAAA.AA
FAAAAA
bot
refund
c-half
usd
to
treasurer
');
INSERT INTO "approvals_searchentry" VALUES(27,'e6a1b13cd8974eee96c64f65be33395e','2027-01-02 09:48:17.535293','
YQULVLNWXSTROYYYTQWQOZQPVYNNNTPY
D.AA
DAA
bot
refund
c-slow
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(28,'1e33c85a95514c82a06bacefeaca365c','2027-01-02 09:48:17.557324','
LYNNWSPUTPPLOWSMUKQVUWYZYUWUNQPW
bot
send_message
write to
a@example.com
its worker died.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(30,'b16477a0673b405fa2d433a6c5cf529c','2027-01-02 09:48:17.599861','
VLQORRUKQRNVOKPZUMXONNUQWPWZPMTW
bot
cancel_order
...
o-2
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(31,'77739f75a9ea4324908dd6462fb7b2a7','2027-01-02 09:48:17.621877','
RRRNTZRPUTYUONMOTKSXXQOQMZVRVMUR
bot
get_order
o-1
');
CREATE TABLE "approvals_tally" ("subject_key" varchar(320) NOT NULL, "span" integer NOT NULL, "starts_at" datetime NOT NULL, "agent_id" bigint NOT NULL, "tool" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "currency" varchar(3) NOT NULL, "reviewed" bool NOT NULL, "actions" bigint NOT NULL, "high" bigint NOT NULL, "low" bigint NOT NULL, PRIMARY KEY ("subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"));
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 09:48:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 09:00:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('customer:c1',60,'2027-01-02 09:48:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('customer:c1',3600,'2027-01-02 09:00:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 09:48:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 09:00:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 09:48:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 09:00:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',60,'2027-01-02 09:48:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',3600,'2027-01-02 09:00:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 09:48:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 09:00:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',60,'2027-01-02 09:48:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',3600,'2027-01-02 09:00:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c6',60,'2027-01-02 09:48:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('customer:c6',3600,'2027-01-02 09:00:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 09:48:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 09:00:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',60,'2027-01-02 09:48:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',3600,'2027-01-02 09:00:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'pay','default','','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('customer:c11',3600,'9000-01-01 00:00:00',1,'pay','default','c.011','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',1,2,0,548000);
INSERT INTO "approvals_tally" VALUES('customer:c8',3600,'9000-01-01 00:00:00',1,'refund','default','c-8','USD',1,1,0,48000);
INSERT INTO "approvals_tally" VALUES('customer:chalf',3600,'9000-01-01 00:00:00',1,'refund','default','c-half','USD',1,1,0,500000);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('customer:cslow',3600,'9000-01-01 00:00:00',1,'refund','default','c-slow','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'send_message','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'get_order','default','','',0,1,0,0);
CREATE TABLE "approvals_viewer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seen_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_view_per_person" UNIQUE ("user_id", "action_id"));
CREATE TABLE "audit_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "chain" varchar(32) NOT NULL, "seq" bigint unsigned NOT NULL CHECK ("seq" >= 0), "at" datetime NOT NULL, "kind" varchar(48) NOT NULL, "actor" varchar(32) NOT NULL, "action_id" char(32) NULL, "data" text NOT NULL, "mac" varchar(64) NOT NULL, CONSTRAINT "one_event_per_position" UNIQUE ("chain", "seq"));
INSERT INTO "audit_event" VALUES(1,'administration',1,'2027-01-02 09:48:15.598253','user.added','cli',NULL,'{"user":1,"groups":["reviewers"],"admin":false,"active":true}','e51b95ca269a065c1bb0ed0a61160b42b29f0821c80987f4e3e64ce83beed18e');
INSERT INTO "audit_event" VALUES(2,'administration',2,'2027-01-02 09:48:15.602563','user.added','cli',NULL,'{"user":2,"groups":["reviewers"],"admin":false,"active":true}','2fbad8f1047428ad5be83d4e19889757efbcb30a6969a63e00622f178a898364');
INSERT INTO "audit_event" VALUES(3,'administration',3,'2027-01-02 09:48:15.605444','user.added','cli',NULL,'{"user":3,"groups":["reviewers"],"admin":false,"active":true}','3852ca7eac8e9b3cece99d0b0807b03d075da4b75648527256043dc47ef3dfb4');
INSERT INTO "audit_event" VALUES(4,'administration',4,'2027-01-02 09:48:15.608499','user.added','cli',NULL,'{"user":4,"groups":["finance"],"admin":false,"active":true}','17d8de79ce328aa02f477592a67eb977800012a71d2c842488994772a90f3201');
INSERT INTO "audit_event" VALUES(5,'administration',5,'2027-01-02 09:48:15.611332','user.added','cli',NULL,'{"user":5,"groups":["finance"],"admin":false,"active":true}','f952d163a290826a26b67e4dfc8af32ae96370b660715b636886e347f5e0a602');
INSERT INTO "audit_event" VALUES(6,'administration',6,'2027-01-02 09:48:15.614319','user.added','cli',NULL,'{"user":6,"groups":["it"],"admin":true,"active":true}','da996656c2ca5dde10b765572c3714e1a3ad684a14a284b3a202dad20140da69');
INSERT INTO "audit_event" VALUES(7,'administration',7,'2027-01-02 09:48:15.697238','policy.published','cli',NULL,'{"version":1,"digest":"42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b","source":"file"}','028678583614bfca03ae482ae1f5b4fc0a5d7cdf7bde463c9980d73586bf8bad');
INSERT INTO "audit_event" VALUES(8,'administration',8,'2027-01-02 09:48:15.704791','credential.set','cli',NULL,'{"connector":"shop","binding":"3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea"}','8e46776cdaec32c22212886b4238070eedf740bbe579794bf3e0f79f4b4fca77');
INSERT INTO "audit_event" VALUES(9,'administration',9,'2027-01-02 09:48:15.748342','policy.published','cli',NULL,'{"version":2,"digest":"328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c","source":"file"}','cc62d6387f5da1743d3d12fe64153f76978db4e2e1979b6c6f1a3cc72d1923ca');
INSERT INTO "audit_event" VALUES(10,'administration',10,'2027-01-02 09:48:15.754674','key.created','cli',NULL,'{"agent":1,"key":1}','06f5b286f33e83d8abf509cc332d225f330b46e414c045a4418169271070f1ec');
INSERT INTO "audit_event" VALUES(11,'administration',11,'2027-01-02 09:48:15.756907','key.created','cli',NULL,'{"agent":3,"key":2}','df69f1dc8a4bdfeff2928aa4715d042d35aec7e5d0530a47098a889eb8a5690e');
INSERT INTO "audit_event" VALUES(12,'administration',12,'2027-01-02 09:48:16.085246','user.factor-added','user:5',NULL,'{"user":5,"factor":"totp","confirmed":true}','aa4586db111ad2a30dd3b68ba02289625d71ed684faba7dfbbbe0efe36828f9a');
INSERT INTO "audit_event" VALUES(13,'administration',13,'2027-01-02 09:48:16.093563','user.factor-added','user:2',NULL,'{"user":2,"factor":"totp","confirmed":false}','027ca2318979cfa69a1f5c4b4a846495a39212f95b1b2fd3b04c37cc2ace1e21');
INSERT INTO "audit_event" VALUES(14,'agent:1',1,'2027-01-02 07:48:16.102078','action.proposed','key:1','aebe18c3b0ab426fa5ac40ed9de6964a','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"97322eab18a1ea7f0fd520e40cb91515bd669d652127731b0b932aaefb660ad5","terms":"2a9cddca6b67228d1a480d1afeabaf6f17c69b3b186225a6a3b4d77f29256601","semantics":2}','0c2a1861736ea007917e793f23747a53dfe9a217584f4b5e4ba0d9bed2eac6f5');
INSERT INTO "audit_event" VALUES(15,'agent:1',2,'2027-01-02 09:48:16.405123','action.expired','system','aebe18c3b0ab426fa5ac40ed9de6964a','{"cause":"expired","status":"expired","digest":"97322eab18a1ea7f0fd520e40cb91515bd669d652127731b0b932aaefb660ad5"}','f72c2636cd2305b80da334bd18f98d3cc53e1cd5b722c7a2dbc21ff52349762e');
INSERT INTO "audit_event" VALUES(16,'agent:1',3,'2027-01-02 09:48:16.428880','action.proposed','key:1','45c915744ca94dacbb67e54884999c54','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"d2da4b5fe9f998a33f5a844ea6e917e8ac39fe3d0994496f55bbcae98eefe3fa","terms":"3d4c3f704493e2df962f6b9ea17d25d92241f44097fcc42fc2ca5ab1e425ec80","semantics":2}','767b5c7c9e98d4178e6455629253ecf472a38704a0a05ba653c937f316b150ea');
INSERT INTO "audit_event" VALUES(17,'agent:1',4,'2027-01-02 09:48:16.434421','action.running','worker','45c915744ca94dacbb67e54884999c54','{"attempt":1,"policy":2,"status":"running","digest":"d2da4b5fe9f998a33f5a844ea6e917e8ac39fe3d0994496f55bbcae98eefe3fa","semantics":2}','051ef6ff1a4ce3bc77c5263f8175073592a9e7d21bcdfc3527a5cb3a83f788f1');
INSERT INTO "audit_event" VALUES(18,'agent:1',5,'2027-01-02 09:48:16.458818','action.succeeded','worker','45c915744ca94dacbb67e54884999c54','{"status":"succeeded","digest":"d2da4b5fe9f998a33f5a844ea6e917e8ac39fe3d0994496f55bbcae98eefe3fa"}','d686daefdff61a1bd3455e186dc0a62a6be4e7b37fc97415a6f4f36114c016a6');
INSERT INTO "audit_event" VALUES(19,'agent:1',6,'2027-01-02 09:48:16.480669','action.proposed','key:1','cf550345e60d4ee7a25ff32512d531bf','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31","terms":"0587f67881336ccc24585c7ff4362a237380a25a3b30a0da13e3600cc14fcef0","semantics":2}','1f41e423048a349d1b5f90e39620eef51e57f1aa1908b365dfa0a44232a44e6d');
INSERT INTO "audit_event" VALUES(20,'agent:1',7,'2027-01-02 09:48:16.508198','action.approved','user:1','cf550345e60d4ee7a25ff32512d531bf','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31"}','78364e13e84929e5457962d19747fd4a7f5f783d60e5f7f24414295adb91a48f');
INSERT INTO "audit_event" VALUES(21,'agent:1',8,'2027-01-02 09:48:16.548472','action.running','worker','cf550345e60d4ee7a25ff32512d531bf','{"attempt":1,"policy":2,"status":"running","digest":"119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31","semantics":2}','59cedab266bcd3230e32dce893e8e5737a544eb3099e43cf30c994a8e2e88c97');
INSERT INTO "audit_event" VALUES(22,'agent:1',9,'2027-01-02 09:48:16.555426','action.succeeded','worker','cf550345e60d4ee7a25ff32512d531bf','{"status":"succeeded","digest":"119fab5ac13b68ae48b281fdb2a1b73c3369383a292c1367fb92477ff16dff31"}','2b365006463e59226b4cf77d38c322608107815eb506c01628a76b4febb2c596');
INSERT INTO "audit_event" VALUES(23,'agent:1',10,'2027-01-02 09:48:16.575861','action.proposed','key:1','2998894dac8d409b9fabad82b287f831','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"6d1a80d38605bf929db7aeda043a2aab3ee3c33b7ccf35169c377332a391d0f1","terms":"95a39f083305a9dc90d50bfb8ecfbbbee608b06ac7816476a21992b424f3edf0","semantics":2}','d5ebd07292c30000289a75a9425dd4862ed009bf80071ff09d6c2ad94fb2937f');
INSERT INTO "audit_event" VALUES(24,'agent:1',11,'2027-01-02 09:48:16.587916','action.edited','user:1','2998894dac8d409b9fabad82b287f831','{"revision":2,"policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb","terms":"b4771cc30441841128e6d15a0855c9d5df921f9274ab826aa692220eeb6d5967","semantics":2}','1f9b77edc5834ead53240d5386ce4fc7cdc2324c4e207fdbe8934eb1ad8bd214');
INSERT INTO "audit_event" VALUES(25,'agent:1',12,'2027-01-02 09:48:16.587916','action.approved','user:1','2998894dac8d409b9fabad82b287f831','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb"}','c5e6c7bca63e93cc3b97aac18bfbc72aa171bd6dbe9c7258a6a1718a15b3a6cf');
INSERT INTO "audit_event" VALUES(26,'agent:1',13,'2027-01-02 09:48:16.599975','action.running','worker','2998894dac8d409b9fabad82b287f831','{"attempt":1,"policy":2,"status":"running","digest":"65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb","semantics":2}','1366ba2c3312e0e548f1723cd5e78e694d68669c8108ff2c79bf549840e1fc6a');
INSERT INTO "audit_event" VALUES(27,'agent:1',14,'2027-01-02 09:48:16.606040','action.succeeded','worker','2998894dac8d409b9fabad82b287f831','{"status":"succeeded","digest":"65bbf4392e071043a43ec225403173695eceeb2bc0ccd034b7ee0f5499f621eb"}','5e74a8e24d7a03351dcbbe228a87be39be3116fbf7045e78d042e291599af065');
INSERT INTO "audit_event" VALUES(28,'agent:1',15,'2027-01-02 09:48:16.626351','action.proposed','key:1','9aee52c848ba410e810fedbf57f11160','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"8f957d054ca1dad5ef30f5e4d503a8b0654d64469586757e678d15417885dd6b","terms":"bd9bdf20930f0fa1ec100511d20e766a2c1b0ea5d8c431e8129fa71292cddc97","semantics":2}','21ef1e6afeaadaba588e3fb380b7e8402b2197ecaad42489bfb788a475418406');
INSERT INTO "audit_event" VALUES(29,'agent:1',16,'2027-01-02 09:48:16.635792','action.denied','user:1','9aee52c848ba410e810fedbf57f11160','{"groups":["reviewers"],"status":"denied","digest":"8f957d054ca1dad5ef30f5e4d503a8b0654d64469586757e678d15417885dd6b"}','c64ad3e141b5a54d70ca20f7bfd26fedaff990afc60035f342fe35c74c76deba');
INSERT INTO "audit_event" VALUES(30,'agent:1',17,'2027-01-02 09:48:16.662204','action.proposed','key:1','182896320ac844c4bfc841aacb6f20df','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"a4cd1e958d1c7ec7d4e6092b215ac0599c628579ebfb7be0d4153f3f2f869454","terms":"b45139ed649171add408f7aab4f115b3c91c318a89d433d7246f00ee51bb00a8","semantics":2}','3eb6859e961a6c7d3596f6fab3b1f97b42d61709fc238a813a4626ac7d4aa2e0');
INSERT INTO "audit_event" VALUES(31,'agent:1',18,'2027-01-02 09:48:16.665917','action.running','worker','182896320ac844c4bfc841aacb6f20df','{"attempt":1,"policy":2,"status":"running","digest":"a4cd1e958d1c7ec7d4e6092b215ac0599c628579ebfb7be0d4153f3f2f869454","semantics":2}','0f0be0c1eb0153d4d7011b4be5668a2eea37fd0417b49f3b32d20ffe03a50f83');
INSERT INTO "audit_event" VALUES(32,'agent:1',19,'2027-01-02 09:48:16.669953','action.failed','worker','182896320ac844c4bfc841aacb6f20df','{"cause":"receiver-error","status":"failed","digest":"a4cd1e958d1c7ec7d4e6092b215ac0599c628579ebfb7be0d4153f3f2f869454"}','89d24980e35f2aeadaefa28490a44e8cd6bd866fdf7769f7903296252356ea10');
INSERT INTO "audit_event" VALUES(33,'agent:1',20,'2027-01-02 09:48:16.690339','action.proposed','key:1','93f671281b1c41a8a34169fc76c541a8','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038","terms":"e0ace9aa5e2bfe5d22dbf43cf92b7f562532fc32279d431a2ace4fd81ce8157c","semantics":2}','80d559b64ccf25fb905e2df1dad23a12cfcbb125e7dcb37f657c763c14407bff');
INSERT INTO "audit_event" VALUES(34,'agent:1',21,'2027-01-02 09:48:16.698575','action.approved','user:1','93f671281b1c41a8a34169fc76c541a8','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038"}','fa33c54c00f5f6731683e72056635957cdf6d3b0aea7b4234cfb2de4fc13d9b7');
INSERT INTO "audit_event" VALUES(35,'agent:1',22,'2027-01-02 09:48:16.707865','action.running','worker','93f671281b1c41a8a34169fc76c541a8','{"attempt":1,"policy":2,"status":"running","digest":"f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038","semantics":2}','293f909131f95f81e690dce5d01e344c8a4f48d6b0a08e0b8b6cda1fd9439b4c');
INSERT INTO "audit_event" VALUES(36,'agent:1',23,'2027-01-02 09:48:16.712791','action.unknown','worker','93f671281b1c41a8a34169fc76c541a8','{"cause":"no-reply","status":"unknown","digest":"f1d6c35018d300892e787b26ed64d590c02a2b6e5fe46395ba4592dc16a9d038"}','23917ac75c0da83b6b42c3e67a8a102eb41f2034ccbafc6ae2451640f4574381');
INSERT INTO "audit_event" VALUES(37,'agent:1',24,'2027-01-02 09:48:16.736026','action.proposed','key:1','c6ecdfa873b5403a8127a786b57ae7d3','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0","terms":"54d165c0de56be18243f2909e1cd299858368acad0fc6a8b348b55e88603b57b","semantics":2}','2c39a7786426981ce475b8ec49b996431c455b8c95c78a46508a7033521a71f2');
INSERT INTO "audit_event" VALUES(38,'agent:1',25,'2027-01-02 09:48:16.747392','action.approved','user:1','c6ecdfa873b5403a8127a786b57ae7d3','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0"}','42c7ea97c88de3e804dab8f600c808f12078b41d475ee75ec1b12bf9d3b101b4');
INSERT INTO "audit_event" VALUES(39,'agent:1',26,'2027-01-02 09:48:16.760505','action.running','worker','c6ecdfa873b5403a8127a786b57ae7d3','{"attempt":1,"policy":2,"status":"running","digest":"794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0","semantics":2}','d44e5a5f68012f870726ae57df1833efb815c267657098e3a578393fc76986c3');
INSERT INTO "audit_event" VALUES(40,'agent:1',27,'2027-01-02 09:48:16.767481','action.unknown','worker','c6ecdfa873b5403a8127a786b57ae7d3','{"cause":"no-reply","status":"unknown","digest":"794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0"}','56d386b649d24db0af85455ba109ef997121ae44f0b87861312cb67e23a20d12');
INSERT INTO "audit_event" VALUES(41,'agent:1',28,'2027-01-02 09:48:16.778264','action.settled','user:1','c6ecdfa873b5403a8127a786b57ae7d3','{"status":"succeeded","digest":"794aac74665555f8a26cde390f44925092afd2de76c109c52b24c806202de1b0"}','c21d6bc6b56d59f1f2d2ef8c753fd7dac66c5cabfb0cd5f3c65eb4ef6cd00d5b');
INSERT INTO "audit_event" VALUES(42,'administration',14,'2027-01-02 09:48:16.813879','value.revealed','user:6',NULL,'{"action":"93f67128-1b1c-41a8-a341-69fc76c541a8","path":"args.text"}','95c8d43027879d624f650684e3f768ade6383923e006aef8ef9c0640e26640f1');
INSERT INTO "audit_event" VALUES(43,'administration',15,'2027-01-02 09:48:16.931368','history.exported','user:1',NULL,'{"filters":[]}','b77aac5b5036192df5f15fef26f85c2e82254a0f0747e89c7a82c1db8cbe4f8a');
INSERT INTO "audit_event" VALUES(44,'agent:1',29,'2027-01-02 09:48:16.951184','action.proposed','key:1','93225102a3184f059d85d8646c6f6034','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"58755fc503646b7dc6287885c9056f35b6abd331612bbaa088cfdec615769e94","terms":"c86f84980d6133e3dba8cf050e366d3a4959ec1a11abe3d416f271a54bb1d3bc","semantics":2}','2ba604943cea4e922a1b5f22a7a21af14440a90b081ea447a523eeca1225569c');
INSERT INTO "audit_event" VALUES(45,'agent:1',30,'2027-01-02 09:48:16.972791','action.cancelled','key:1','93225102a3184f059d85d8646c6f6034','{"cause":"cancelled","status":"cancelled","digest":"58755fc503646b7dc6287885c9056f35b6abd331612bbaa088cfdec615769e94"}','c90ddac25512c9aadcec77027a2c1c57225212fc3068fd7cb67cc42c45aaa791');
INSERT INTO "audit_event" VALUES(46,'agent:1',31,'2027-01-02 09:48:16.995754','action.proposed','key:1','756e4c7db7074ed4befa1e3825cafb05','{"token":null,"tool":"cancel_order","policy":2,"requirements":[],"status":"checking","digest":"18650a99866633c7c47abd47303ecb2fa3a327ef29af79fd9a221262c7ded039","terms":"bdd470b06c6a78bb70244ee3daf0079279d3a7303e293de41f2fa178fcfa0ee4","semantics":2}','4a71882be0ce0874e7eeab269aa6a8acb4e3096f4a7abb5dfe87912c3815d4cf');
INSERT INTO "audit_event" VALUES(47,'agent:1',32,'2027-01-02 09:48:16.998970','action.fetching','worker','756e4c7db7074ed4befa1e3825cafb05','{"tools":["get_order"],"status":"checking","digest":"18650a99866633c7c47abd47303ecb2fa3a327ef29af79fd9a221262c7ded039"}','be0cb8e1160635a48576a5022f53f6723ec94cc7abc77b825888bc86a774027f');
INSERT INTO "audit_event" VALUES(48,'agent:1',33,'2027-01-02 09:48:17.004063','action.judged','worker','756e4c7db7074ed4befa1e3825cafb05','{"policy":2,"requirements":[],"status":"approved","digest":"d1405de13aa2250ce149b3ea0356ca4dae1a733e87ff2d3eb758cb8d25310dd9","terms":"f9a9ae9db4bd2a76ae8d5342462d36198ddd76ea2d886e219c8c17016e0d90ee","semantics":2}','6a3e78e6463ec6f37ebe10cdac924c564da7e8374803239ed7aa9e2caf563c18');
INSERT INTO "audit_event" VALUES(49,'agent:1',34,'2027-01-02 09:48:17.008428','action.fetching','worker','756e4c7db7074ed4befa1e3825cafb05','{"tools":["get_order"],"status":"approved","digest":"d1405de13aa2250ce149b3ea0356ca4dae1a733e87ff2d3eb758cb8d25310dd9"}','6ea0d7b50be888aff3fe067e38b6a9c2f705e3e11193d2fe2359cd0b4bf5da70');
INSERT INTO "audit_event" VALUES(50,'agent:1',35,'2027-01-02 09:48:17.012337','action.running','worker','756e4c7db7074ed4befa1e3825cafb05','{"attempt":1,"policy":2,"status":"running","digest":"d1405de13aa2250ce149b3ea0356ca4dae1a733e87ff2d3eb758cb8d25310dd9","semantics":2}','683308eff8e4c6f4e375efddc0302f95fff65a85dcb1b3566f39f56686f3a67a');
INSERT INTO "audit_event" VALUES(51,'agent:1',36,'2027-01-02 09:48:17.015976','action.succeeded','worker','756e4c7db7074ed4befa1e3825cafb05','{"status":"succeeded","digest":"d1405de13aa2250ce149b3ea0356ca4dae1a733e87ff2d3eb758cb8d25310dd9"}','5561cd4d13bcf4df5b04884b25fac8f42b199475794fb094b8794322556cb119');
INSERT INTO "audit_event" VALUES(52,'agent:1',37,'2027-01-02 09:48:17.035828','token.minted','key:1',NULL,'{"token":1,"tools":["refund"]}','b54a3ad57898c25c1589adcb9c44acbc912ce2b17087f1cffa4ef370edbe3e01');
INSERT INTO "audit_event" VALUES(53,'agent:1',38,'2027-01-02 09:48:17.056481','action.proposed','key:1','de1e5f5fefbc4434bb79c6b6b72f7f68','{"token":1,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"9b38e571261ea1fdf4a50466cc8c18e6515f8d8dfd247b4d30194eb0b061fe4b","terms":"cfb7ab9b84062080087f1b12d6936e82e3ad89f89e2f06bb70dd16da99b37048","semantics":2}','9fcabb2042fc2f9b8f30f58ff84686828936a62713dd81ce8fdfa78990880c7c');
INSERT INTO "audit_event" VALUES(54,'agent:1',39,'2027-01-02 09:48:17.060971','action.running','worker','de1e5f5fefbc4434bb79c6b6b72f7f68','{"attempt":1,"policy":2,"status":"running","digest":"9b38e571261ea1fdf4a50466cc8c18e6515f8d8dfd247b4d30194eb0b061fe4b","semantics":2}','a30339673f5679ab5cf93f444c836798e864e44c8500dbe8b0485b18601b9440');
INSERT INTO "audit_event" VALUES(55,'agent:1',40,'2027-01-02 09:48:17.064892','action.succeeded','worker','de1e5f5fefbc4434bb79c6b6b72f7f68','{"status":"succeeded","digest":"9b38e571261ea1fdf4a50466cc8c18e6515f8d8dfd247b4d30194eb0b061fe4b"}','90df40d2e1dcbc530f702a83c6df9b8adca7e81108bb88f1f335afc53974529d');
INSERT INTO "audit_event" VALUES(56,'agent:1',41,'2027-01-02 09:48:17.084703','token.minted','key:1',NULL,'{"token":2,"tools":["refund"]}','2de47358d6ac92790e8cf363e0018dcaabdbc517694d689de39f65d81b55e017');
INSERT INTO "audit_event" VALUES(57,'agent:1',42,'2027-01-02 09:48:17.110680','action.proposed','key:1','1a87dcb700824b77a9ab143b6f910fff','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"0c92c7988a380cab28fca62b56d7500785759a4e7d036d21f8dfc233915b6acc","terms":"c75f0282485d1ba7846471856563f784df9916d389590ed80cd6c6668bf51efb","semantics":2}','fb58df058a578ad92c9d1b908cacfdb6e82ceac334cb4165952dc46ebbf04f62');
INSERT INTO "audit_event" VALUES(58,'agent:1',43,'2027-01-02 09:48:17.114391','action.running','worker','1a87dcb700824b77a9ab143b6f910fff','{"attempt":1,"policy":2,"status":"running","digest":"0c92c7988a380cab28fca62b56d7500785759a4e7d036d21f8dfc233915b6acc","semantics":2}','23c6b90c315428f24aab9455ea49435f4efd41386367b4f3d35a96ad9801ea5d');
INSERT INTO "audit_event" VALUES(59,'agent:1',44,'2027-01-02 09:48:17.118076','action.succeeded','worker','1a87dcb700824b77a9ab143b6f910fff','{"status":"succeeded","digest":"0c92c7988a380cab28fca62b56d7500785759a4e7d036d21f8dfc233915b6acc"}','adc74e1c2dae7e8923ac033cd609d05dd0f4810397beb31a084f3f3828a0e894');
INSERT INTO "audit_event" VALUES(60,'administration',16,'2027-01-02 09:48:17.158797','erasure.requested','cli',NULL,'{"actions":1,"run_events":0,"tokens":0,"remarks":0}','4e9e864e54e182e2be056d5cb90da4d1d7e2cb5ebf4081ff18ce4829b99e6c74');
INSERT INTO "audit_event" VALUES(61,'agent:1',45,'2027-01-02 09:48:17.159743','action.erased','cli','1a87dcb700824b77a9ab143b6f910fff','{"cause":"request","remains":"814c560b1b3eeb470d546fc54ad251143390370a2fe2c1a3a4bcb71a51b6a491","status":"succeeded","digest":"0c92c7988a380cab28fca62b56d7500785759a4e7d036d21f8dfc233915b6acc"}','cd7488b86a33f349831539fd676bb68fa1e4e7b44abff732588cf3e05079fbf3');
INSERT INTO "audit_event" VALUES(62,'agent:3',1,'2027-01-02 09:48:17.210795','action.proposed','key:2','e9d5b1eb182142d69b0f80326e9db07f','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"4b9b86da6764dad9fbb18c017ae6fa401314b95797f44e4ffeb7ba13f933f5d6","terms":"d14cd0a7c299746be2d62c80f78088ef766dd138347905d4bf5db83cbaf6d0ff","semantics":2}','f18d8e8313e793ed238ceb439da8bb1b692591d3b1bc131472dd9c3a826f17c3');
INSERT INTO "audit_event" VALUES(63,'agent:3',2,'2027-01-02 09:48:17.216259','action.running','worker','e9d5b1eb182142d69b0f80326e9db07f','{"attempt":1,"policy":2,"status":"running","digest":"4b9b86da6764dad9fbb18c017ae6fa401314b95797f44e4ffeb7ba13f933f5d6","semantics":2}','14b22b7f5b30fa20f0f9ba9a2d9e55ef7fe1e25e1fd8ada11f29721eb505bae7');
INSERT INTO "audit_event" VALUES(64,'agent:3',3,'2027-01-02 09:48:17.220582','action.succeeded','worker','e9d5b1eb182142d69b0f80326e9db07f','{"status":"succeeded","digest":"4b9b86da6764dad9fbb18c017ae6fa401314b95797f44e4ffeb7ba13f933f5d6"}','254b15720230389b6a639014c1f82405f6e17b64777212f9ca9a5396d85ae036');
INSERT INTO "audit_event" VALUES(65,'agent:1',46,'2027-01-02 09:48:17.240273','proposal.refused','key:1',NULL,'{"cause":"not-granted","tool":null}','28873148c3374d17781f9947463d9ce4055dff25db55718d45d7fe9a596ef415');
INSERT INTO "audit_event" VALUES(66,'agent:1',47,'2027-01-02 09:48:17.260778','action.proposed','key:1','a3b48d75b5554ba29f8c19c1269e45ed','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"b367823addaadefb133dba21beb4592ac9f55a82596fa4cd837e4a7dad4e5258","terms":"87e3bd830aa3331fc35040816518399cad05e65d08d9cdb437928d256ffc1596","semantics":2}','6479caad8478e7122636b5152d174cea915c3461dcb272bbba9e2b75d177cd60');
INSERT INTO "audit_event" VALUES(67,'agent:1',48,'2027-01-02 09:48:17.265234','action.running','worker','a3b48d75b5554ba29f8c19c1269e45ed','{"attempt":1,"policy":2,"status":"running","digest":"b367823addaadefb133dba21beb4592ac9f55a82596fa4cd837e4a7dad4e5258","semantics":2}','09cdd58fa9f61d8034fdfeff156bfb20efb65fa9e8081abc0f578c277911b623');
INSERT INTO "audit_event" VALUES(68,'agent:1',49,'2027-01-02 09:48:17.268983','action.succeeded','worker','a3b48d75b5554ba29f8c19c1269e45ed','{"status":"succeeded","digest":"b367823addaadefb133dba21beb4592ac9f55a82596fa4cd837e4a7dad4e5258"}','fd63c7ea2b76fa98b4b8233705598368029d985139c96fdfee0dd05d219301fb');
INSERT INTO "audit_event" VALUES(69,'agent:1',50,'2027-01-02 09:48:17.276158','action.reversed','user:1','a3b48d75b5554ba29f8c19c1269e45ed','{"cause":"reversed","status":"failed","digest":"b367823addaadefb133dba21beb4592ac9f55a82596fa4cd837e4a7dad4e5258"}','ffcfc4b1e37d1a0dd8affe457c0dc71d1cb226be4f31d093d154b9da89068f20');
INSERT INTO "audit_event" VALUES(70,'administration',17,'2027-01-02 09:48:17.326987','policy.published','cli',NULL,'{"version":3,"digest":"5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9","source":"file"}','d77782a55c8911df243df484417703fdf9ad8ce66b8235123598ff8d593f22b1');
INSERT INTO "audit_event" VALUES(71,'administration',18,'2027-01-02 09:48:17.371005','policy.published','cli',NULL,'{"version":4,"digest":"edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82","source":"file"}','bb03001e2f33a8739091e7b7558d4ae78113ee8239ab86e06a20217f5c52bbaa');
INSERT INTO "audit_event" VALUES(72,'agent:1',51,'2027-01-02 09:48:17.394753','action.proposed','key:1','7e084deb18b147398c846de446c6d309','{"token":null,"tool":"pay","policy":4,"requirements":[],"status":"approved","digest":"3b1fe73bc7bb6509012e5009b460c2d587bf038c9f8a7886dff5a246d4ed670f","terms":"07a9188f0b9aaee9d5db7826399bece84a8f5f2b7100ff16f4c293915170a3f7","semantics":2}','e4a4858630bb1b6ade47c2f76b9db0eb784d468347d07adc2f515a786e0a143a');
INSERT INTO "audit_event" VALUES(73,'agent:1',52,'2027-01-02 09:48:17.399761','action.running','worker','7e084deb18b147398c846de446c6d309','{"attempt":1,"policy":4,"status":"running","digest":"3b1fe73bc7bb6509012e5009b460c2d587bf038c9f8a7886dff5a246d4ed670f","semantics":2}','d2b64c77c7df71b4c625bd91ce4899a5660393f30c065f2c532d426dedb25600');
INSERT INTO "audit_event" VALUES(74,'agent:1',53,'2027-01-02 09:48:17.403748','action.accepted','worker','7e084deb18b147398c846de446c6d309','{"status":"running","digest":"3b1fe73bc7bb6509012e5009b460c2d587bf038c9f8a7886dff5a246d4ed670f"}','eac6ce2f8f7283ab8feda3107601d7bd8f5c41bdbc4fe57e3fec792633ebfaa2');
INSERT INTO "audit_event" VALUES(75,'agent:1',54,'2027-01-02 09:48:17.426144','run.reported','key:1',NULL,'{"events":[1]}','3f678e28202ddad1bff8e0b774e108d1d009f845b046766c999b7809ab3a97fb');
INSERT INTO "audit_event" VALUES(76,'agent:1',55,'2027-01-02 09:48:17.448036','action.proposed','key:1','97088233ac6e48159e85ec99edd1d706','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"61eae08b936d56a225c28d201f8b1e8fcf8eaf57dd13e0372cf460ddf022abbf","terms":"fd8091773122f4bf3854bea01154badbb592cddbbb2ceea3be0ac8ee5e9878be","semantics":2}','b022e16f7ac0a9434504d0fe01ecf010a8718a991596df7c4b49d39b385ac461');
INSERT INTO "audit_event" VALUES(77,'agent:1',56,'2027-01-02 09:48:17.479551','action.proposed','key:1','0f32e81c62dd47beb79973b177e923fd','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"finance","approvals":2}],"status":"pending","digest":"cfd6e3aae3b0a8ac03b384eb58c0ef47756afd344dc91863a09c12b62aa2ce67","terms":"43dd03258120873e9b6c0166c0b58699413549f63c18550ebefcba86955c1776","semantics":2}','009fd7d1b3226c6a0cda8536a43cba1ef5ff92ae843c4dc39aff2c859d47665c');
INSERT INTO "audit_event" VALUES(78,'agent:1',57,'2027-01-02 09:48:17.507018','action.endorsed','user:4','0f32e81c62dd47beb79973b177e923fd','{"groups":["finance"],"stepped_up":false,"status":"pending","digest":"cfd6e3aae3b0a8ac03b384eb58c0ef47756afd344dc91863a09c12b62aa2ce67"}','8b624963daa94ed9e6c9f547928502847a500397f5ed334fa7987474742510b5');
INSERT INTO "audit_event" VALUES(79,'agent:1',58,'2027-01-02 09:48:17.535293','action.proposed','key:1','e6a1b13cd8974eee96c64f65be33395e','{"token":null,"tool":"refund","policy":4,"requirements":[],"status":"approved","digest":"955fd7e86391af27867b70b2fb96cfec474d502a4ab5affa93c71aac00d3d2fd","terms":"08c10e02205fe3b60d39dad4ca61517e470a6d68fffb0ba9fd2901d64d56df7e","semantics":2}','c94e1b056a104a8080479382e954267261f7e8d11b1cec175f8cbae943652a7b');
INSERT INTO "audit_event" VALUES(80,'agent:1',59,'2027-01-02 09:48:17.557324','action.proposed','key:1','1e33c85a95514c82a06bacefeaca365c','{"token":null,"tool":"send_message","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"8869e7d28f0a66a0562b62d8c9c569d34f2dfee62f9c4d9c985427523b76251e","terms":"bc254665292d998885bd493ce90a030c8b33567205e4823178a4baeb5091e67c","semantics":2}','4a0197455dca8be8ae8cb027f13034f60fdb7c8e7d2e04c07f97743dcee76b5d');
INSERT INTO "audit_event" VALUES(81,'agent:1',60,'2027-01-02 09:48:17.566822','action.approved','user:1','1e33c85a95514c82a06bacefeaca365c','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"8869e7d28f0a66a0562b62d8c9c569d34f2dfee62f9c4d9c985427523b76251e"}','94aa4c9b8095b8418970431f7ab0903602da4b37ae5a48798e5856d758192772');
INSERT INTO "audit_event" VALUES(82,'agent:1',61,'2027-01-02 09:48:17.576570','action.running','worker','1e33c85a95514c82a06bacefeaca365c','{"attempt":1,"policy":4,"status":"running","digest":"8869e7d28f0a66a0562b62d8c9c569d34f2dfee62f9c4d9c985427523b76251e","semantics":2}','9688a385e6a2c0906587f88d213971bdb4fabf1443a26b21a743f33a80961330');
INSERT INTO "audit_event" VALUES(83,'agent:1',62,'2027-01-02 09:48:17.599861','action.proposed','key:1','b16477a0673b405fa2d433a6c5cf529c','{"token":null,"tool":"cancel_order","policy":4,"requirements":[],"status":"checking","digest":"c9b032398360024f79b16340b1d0cfc4494914250cb8c541f504c2e38f68b255","terms":"283d0cb4f33dbd42b6b4a5f795ef5ab68f3a1a57ce795e39e3515c7dde831752","semantics":2}','97ec0e8e441c60f3559f50e113cad12dcdd24cada738974bcef636a1b6f1c912');
INSERT INTO "audit_event" VALUES(84,'agent:1',63,'2027-01-02 09:48:17.621877','action.proposed','key:1','77739f75a9ea4324908dd6462fb7b2a7','{"token":null,"tool":"get_order","policy":4,"requirements":[],"status":"approved","digest":"2aa91246fcf91732daf5b4046e0caeba50e09ab566b5888aeba17b8885c51bb2","terms":"5cb5ed58a1f0ffd1cc309f7db859307755bf98703f99c6d428e18f66566d6e4d","semantics":2}','63e3bfb69264ba2b380389c4d4581a7d3a5fa7ecaa63703d412449bae5794a14');
INSERT INTO "audit_event" VALUES(85,'administration',19,'2027-01-02 09:48:17.646083','alert.raised','monitor',NULL,'{"alert":1,"tools":["refund"],"detector":"rate","agents":[1],"response":"alert"}','896252b78fe1057eec3c1f26a79ac5b49d0463ccc479efe1d8d83fb4b41a3700');
INSERT INTO "audit_event" VALUES(86,'administration',20,'2027-01-02 09:48:17.648368','agent.mode','cli',NULL,'{"agent":3,"mode":"supervised"}','0c6feaf505b1402b4c6668f4b20b9821d533c0fe08fd25f0facc29b892d0c402');
INSERT INTO "audit_event" VALUES(87,'administration',21,'2027-01-02 09:48:17.650893','key.created','cli',NULL,'{"agent":2,"key":3}','2c2482b3663465ca31c1d4a0ed217a811230dbb16041db80e367465692a66ac8');
INSERT INTO "audit_event" VALUES(88,'administration',22,'2027-01-02 09:48:17.652463','key.revoked','cli',NULL,'{"agent":2,"key":3}','56e4f30be6c7b7899bdf8f9ea5db77d3669905631df60675babc04fc89c5af0c');
INSERT INTO "audit_event" VALUES(89,'administration',23,'2027-01-02 09:48:17.656704','halt.started','cli',NULL,'{"halt":1,"scope":"agent","name":"other-bot"}','d22834affc9ea7ec50e6c8038765a33c8116750771f4fc6169d9decdbf45d17d');
INSERT INTO "audit_event" VALUES(90,'administration',24,'2027-01-02 09:48:17.661364','halt.reached','cli',NULL,'{"halt":1,"in_flight":[],"unreached":[]}','312b2b64a3c52c6c1c53f9871cf30c89900abb2ecefae9fc66823f19c8cb5b2c');
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
INSERT INTO "auth_group" VALUES(1,'reviewers');
INSERT INTO "auth_group" VALUES(2,'finance');
INSERT INTO "auth_group" VALUES(3,'it');
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_group_permissions" VALUES(1,3,16);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_keyrecord','Can add key record');
INSERT INTO "auth_permission" VALUES(2,1,'change_keyrecord','Can change key record');
INSERT INTO "auth_permission" VALUES(3,1,'delete_keyrecord','Can delete key record');
INSERT INTO "auth_permission" VALUES(4,1,'view_keyrecord','Can view key record');
INSERT INTO "auth_permission" VALUES(5,2,'add_event','Can add audit event');
INSERT INTO "auth_permission" VALUES(6,2,'change_event','Can change audit event');
INSERT INTO "auth_permission" VALUES(7,2,'delete_event','Can delete audit event');
INSERT INTO "auth_permission" VALUES(8,2,'view_event','Can view audit event');
INSERT INTO "auth_permission" VALUES(9,3,'add_zone','Can add zone');
INSERT INTO "auth_permission" VALUES(10,3,'change_zone','Can change zone');
INSERT INTO "auth_permission" VALUES(11,3,'delete_zone','Can delete zone');
INSERT INTO "auth_permission" VALUES(12,3,'view_zone','Can view zone');
INSERT INTO "auth_permission" VALUES(13,4,'add_agent','Can add agent');
INSERT INTO "auth_permission" VALUES(14,4,'change_agent','Can change agent');
INSERT INTO "auth_permission" VALUES(15,4,'delete_agent','Can delete agent');
INSERT INTO "auth_permission" VALUES(16,4,'view_agent','Can view agent');
INSERT INTO "auth_permission" VALUES(17,5,'add_halt','Can add halt');
INSERT INTO "auth_permission" VALUES(18,5,'change_halt','Can change halt');
INSERT INTO "auth_permission" VALUES(19,5,'delete_halt','Can delete halt');
INSERT INTO "auth_permission" VALUES(20,5,'view_halt','Can view halt');
INSERT INTO "auth_permission" VALUES(21,6,'add_key','Can add key');
INSERT INTO "auth_permission" VALUES(22,6,'change_key','Can change key');
INSERT INTO "auth_permission" VALUES(23,6,'delete_key','Can delete key');
INSERT INTO "auth_permission" VALUES(24,6,'view_key','Can view key');
INSERT INTO "auth_permission" VALUES(25,7,'add_token','Can add token');
INSERT INTO "auth_permission" VALUES(26,7,'change_token','Can change token');
INSERT INTO "auth_permission" VALUES(27,7,'delete_token','Can delete token');
INSERT INTO "auth_permission" VALUES(28,7,'view_token','Can view token');
INSERT INTO "auth_permission" VALUES(29,8,'add_modechange','Can add mode change');
INSERT INTO "auth_permission" VALUES(30,8,'change_modechange','Can change mode change');
INSERT INTO "auth_permission" VALUES(31,8,'delete_modechange','Can delete mode change');
INSERT INTO "auth_permission" VALUES(32,8,'view_modechange','Can view mode change');
INSERT INTO "auth_permission" VALUES(33,9,'add_connector','Can add connector');
INSERT INTO "auth_permission" VALUES(34,9,'change_connector','Can change connector');
INSERT INTO "auth_permission" VALUES(35,9,'delete_connector','Can delete connector');
INSERT INTO "auth_permission" VALUES(36,9,'view_connector','Can view connector');
INSERT INTO "auth_permission" VALUES(37,10,'add_credential','Can add credential');
INSERT INTO "auth_permission" VALUES(38,10,'change_credential','Can change credential');
INSERT INTO "auth_permission" VALUES(39,10,'delete_credential','Can delete credential');
INSERT INTO "auth_permission" VALUES(40,10,'view_credential','Can view credential');
INSERT INTO "auth_permission" VALUES(41,11,'add_breaker','Can add breaker');
INSERT INTO "auth_permission" VALUES(42,11,'change_breaker','Can change breaker');
INSERT INTO "auth_permission" VALUES(43,11,'delete_breaker','Can delete breaker');
INSERT INTO "auth_permission" VALUES(44,11,'view_breaker','Can view breaker');
INSERT INTO "auth_permission" VALUES(45,12,'add_slot','Can add slot');
INSERT INTO "auth_permission" VALUES(46,12,'change_slot','Can change slot');
INSERT INTO "auth_permission" VALUES(47,12,'delete_slot','Can delete slot');
INSERT INTO "auth_permission" VALUES(48,12,'view_slot','Can view slot');
INSERT INTO "auth_permission" VALUES(49,13,'add_errand','Can add errand');
INSERT INTO "auth_permission" VALUES(50,13,'change_errand','Can change errand');
INSERT INTO "auth_permission" VALUES(51,13,'delete_errand','Can delete errand');
INSERT INTO "auth_permission" VALUES(52,13,'view_errand','Can view errand');
INSERT INTO "auth_permission" VALUES(53,14,'add_policyversion','Can add policy version');
INSERT INTO "auth_permission" VALUES(54,14,'change_policyversion','Can change policy version');
INSERT INTO "auth_permission" VALUES(55,14,'delete_policyversion','Can delete policy version');
INSERT INTO "auth_permission" VALUES(56,14,'view_policyversion','Can view policy version');
INSERT INTO "auth_permission" VALUES(57,15,'add_adminedit','Can add admin edit');
INSERT INTO "auth_permission" VALUES(58,15,'change_adminedit','Can change admin edit');
INSERT INTO "auth_permission" VALUES(59,15,'delete_adminedit','Can delete admin edit');
INSERT INTO "auth_permission" VALUES(60,15,'view_adminedit','Can view admin edit');
INSERT INTO "auth_permission" VALUES(61,16,'add_limit','Can add limit');
INSERT INTO "auth_permission" VALUES(62,16,'change_limit','Can change limit');
INSERT INTO "auth_permission" VALUES(63,16,'delete_limit','Can delete limit');
INSERT INTO "auth_permission" VALUES(64,16,'view_limit','Can view limit');
INSERT INTO "auth_permission" VALUES(65,17,'add_rule','Can add rule');
INSERT INTO "auth_permission" VALUES(66,17,'change_rule','Can change rule');
INSERT INTO "auth_permission" VALUES(67,17,'delete_rule','Can delete rule');
INSERT INTO "auth_permission" VALUES(68,17,'view_rule','Can view rule');
INSERT INTO "auth_permission" VALUES(69,18,'add_tool','Can add tool');
INSERT INTO "auth_permission" VALUES(70,18,'change_tool','Can change tool');
INSERT INTO "auth_permission" VALUES(71,18,'delete_tool','Can delete tool');
INSERT INTO "auth_permission" VALUES(72,18,'view_tool','Can view tool');
INSERT INTO "auth_permission" VALUES(73,19,'add_tier','Can add tier');
INSERT INTO "auth_permission" VALUES(74,19,'change_tier','Can change tier');
INSERT INTO "auth_permission" VALUES(75,19,'delete_tier','Can delete tier');
INSERT INTO "auth_permission" VALUES(76,19,'view_tier','Can view tier');
INSERT INTO "auth_permission" VALUES(77,20,'add_grant','Can add grant');
INSERT INTO "auth_permission" VALUES(78,20,'change_grant','Can change grant');
INSERT INTO "auth_permission" VALUES(79,20,'delete_grant','Can delete grant');
INSERT INTO "auth_permission" VALUES(80,20,'view_grant','Can view grant');
INSERT INTO "auth_permission" VALUES(81,21,'add_monitor','Can add monitor');
INSERT INTO "auth_permission" VALUES(82,21,'change_monitor','Can change monitor');
INSERT INTO "auth_permission" VALUES(83,21,'delete_monitor','Can delete monitor');
INSERT INTO "auth_permission" VALUES(84,21,'view_monitor','Can view monitor');
INSERT INTO "auth_permission" VALUES(85,22,'add_fileitem','Can add file item');
INSERT INTO "auth_permission" VALUES(86,22,'change_fileitem','Can change file item');
INSERT INTO "auth_permission" VALUES(87,22,'delete_fileitem','Can delete file item');
INSERT INTO "auth_permission" VALUES(88,22,'view_fileitem','Can view file item');
INSERT INTO "auth_permission" VALUES(89,23,'add_mask','Can add mask');
INSERT INTO "auth_permission" VALUES(90,23,'change_mask','Can change mask');
INSERT INTO "auth_permission" VALUES(91,23,'delete_mask','Can delete mask');
INSERT INTO "auth_permission" VALUES(92,23,'view_mask','Can view mask');
INSERT INTO "auth_permission" VALUES(93,24,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(94,24,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(95,24,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(96,24,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(97,25,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(98,25,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(99,25,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(100,25,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(101,26,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(102,26,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(103,26,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(104,26,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(105,27,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(106,27,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(107,27,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(108,27,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(109,28,'add_viewer','Can add viewer');
INSERT INTO "auth_permission" VALUES(110,28,'change_viewer','Can change viewer');
INSERT INTO "auth_permission" VALUES(111,28,'delete_viewer','Can delete viewer');
INSERT INTO "auth_permission" VALUES(112,28,'view_viewer','Can view viewer');
INSERT INTO "auth_permission" VALUES(113,29,'add_rereading','Can add rereading');
INSERT INTO "auth_permission" VALUES(114,29,'change_rereading','Can change rereading');
INSERT INTO "auth_permission" VALUES(115,29,'delete_rereading','Can delete rereading');
INSERT INTO "auth_permission" VALUES(116,29,'view_rereading','Can view rereading');
INSERT INTO "auth_permission" VALUES(117,30,'add_tally','Can add tally');
INSERT INTO "auth_permission" VALUES(118,30,'change_tally','Can change tally');
INSERT INTO "auth_permission" VALUES(119,30,'delete_tally','Can delete tally');
INSERT INTO "auth_permission" VALUES(120,30,'view_tally','Can view tally');
INSERT INTO "auth_permission" VALUES(121,31,'add_searchentry','Can add search entry');
INSERT INTO "auth_permission" VALUES(122,31,'change_searchentry','Can change search entry');
INSERT INTO "auth_permission" VALUES(123,31,'delete_searchentry','Can delete search entry');
INSERT INTO "auth_permission" VALUES(124,31,'view_searchentry','Can view search entry');
INSERT INTO "auth_permission" VALUES(125,32,'add_cursor','Can add cursor');
INSERT INTO "auth_permission" VALUES(126,32,'change_cursor','Can change cursor');
INSERT INTO "auth_permission" VALUES(127,32,'delete_cursor','Can delete cursor');
INSERT INTO "auth_permission" VALUES(128,32,'view_cursor','Can view cursor');
INSERT INTO "auth_permission" VALUES(129,33,'add_slackrequest','Can add slack request');
INSERT INTO "auth_permission" VALUES(130,33,'change_slackrequest','Can change slack request');
INSERT INTO "auth_permission" VALUES(131,33,'delete_slackrequest','Can delete slack request');
INSERT INTO "auth_permission" VALUES(132,33,'view_slackrequest','Can view slack request');
INSERT INTO "auth_permission" VALUES(133,34,'add_channel','Can add channel');
INSERT INTO "auth_permission" VALUES(134,34,'change_channel','Can change channel');
INSERT INTO "auth_permission" VALUES(135,34,'delete_channel','Can delete channel');
INSERT INTO "auth_permission" VALUES(136,34,'view_channel','Can view channel');
INSERT INTO "auth_permission" VALUES(137,35,'add_emailchannel','Can add e-mail channel');
INSERT INTO "auth_permission" VALUES(138,35,'change_emailchannel','Can change e-mail channel');
INSERT INTO "auth_permission" VALUES(139,35,'delete_emailchannel','Can delete e-mail channel');
INSERT INTO "auth_permission" VALUES(140,35,'view_emailchannel','Can view e-mail channel');
INSERT INTO "auth_permission" VALUES(141,36,'add_slackchannel','Can add Slack channel');
INSERT INTO "auth_permission" VALUES(142,36,'change_slackchannel','Can change Slack channel');
INSERT INTO "auth_permission" VALUES(143,36,'delete_slackchannel','Can delete Slack channel');
INSERT INTO "auth_permission" VALUES(144,36,'view_slackchannel','Can view Slack channel');
INSERT INTO "auth_permission" VALUES(145,37,'add_webhookchannel','Can add webhook');
INSERT INTO "auth_permission" VALUES(146,37,'change_webhookchannel','Can change webhook');
INSERT INTO "auth_permission" VALUES(147,37,'delete_webhookchannel','Can delete webhook');
INSERT INTO "auth_permission" VALUES(148,37,'view_webhookchannel','Can view webhook');
INSERT INTO "auth_permission" VALUES(149,38,'add_delivery','Can add delivery');
INSERT INTO "auth_permission" VALUES(150,38,'change_delivery','Can change delivery');
INSERT INTO "auth_permission" VALUES(151,38,'delete_delivery','Can delete delivery');
INSERT INTO "auth_permission" VALUES(152,38,'view_delivery','Can view delivery');
INSERT INTO "auth_permission" VALUES(153,39,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(154,39,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(155,39,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(156,39,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(157,40,'add_slacklink','Can add Slack link');
INSERT INTO "auth_permission" VALUES(158,40,'change_slacklink','Can change Slack link');
INSERT INTO "auth_permission" VALUES(159,40,'delete_slacklink','Can delete Slack link');
INSERT INTO "auth_permission" VALUES(160,40,'view_slacklink','Can view Slack link');
INSERT INTO "auth_permission" VALUES(161,41,'add_fleetnotice','Can add fleet notice');
INSERT INTO "auth_permission" VALUES(162,41,'change_fleetnotice','Can change fleet notice');
INSERT INTO "auth_permission" VALUES(163,41,'delete_fleetnotice','Can delete fleet notice');
INSERT INTO "auth_permission" VALUES(164,41,'view_fleetnotice','Can view fleet notice');
INSERT INTO "auth_permission" VALUES(165,42,'add_memory','Can add memory');
INSERT INTO "auth_permission" VALUES(166,42,'change_memory','Can change memory');
INSERT INTO "auth_permission" VALUES(167,42,'delete_memory','Can delete memory');
INSERT INTO "auth_permission" VALUES(168,42,'view_memory','Can view memory');
INSERT INTO "auth_permission" VALUES(169,43,'add_progress','Can add progress');
INSERT INTO "auth_permission" VALUES(170,43,'change_progress','Can change progress');
INSERT INTO "auth_permission" VALUES(171,43,'delete_progress','Can delete progress');
INSERT INTO "auth_permission" VALUES(172,43,'view_progress','Can view progress');
INSERT INTO "auth_permission" VALUES(173,44,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(174,44,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(175,44,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(176,44,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(177,45,'add_runevent','Can add run event');
INSERT INTO "auth_permission" VALUES(178,45,'change_runevent','Can change run event');
INSERT INTO "auth_permission" VALUES(179,45,'delete_runevent','Can delete run event');
INSERT INTO "auth_permission" VALUES(180,45,'view_runevent','Can view run event');
INSERT INTO "auth_permission" VALUES(181,46,'add_worker','Can add worker');
INSERT INTO "auth_permission" VALUES(182,46,'change_worker','Can change worker');
INSERT INTO "auth_permission" VALUES(183,46,'delete_worker','Can delete worker');
INSERT INTO "auth_permission" VALUES(184,46,'view_worker','Can view worker');
INSERT INTO "auth_permission" VALUES(185,47,'add_alertitem','Can add alert item');
INSERT INTO "auth_permission" VALUES(186,47,'change_alertitem','Can change alert item');
INSERT INTO "auth_permission" VALUES(187,47,'delete_alertitem','Can delete alert item');
INSERT INTO "auth_permission" VALUES(188,47,'view_alertitem','Can view alert item');
INSERT INTO "auth_permission" VALUES(189,48,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(190,48,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(191,48,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(192,48,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(193,49,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(194,49,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(195,49,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(196,49,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(197,50,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(198,50,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(199,50,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(200,50,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(201,51,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(202,51,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(203,51,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(204,51,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(205,52,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(206,52,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(207,52,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(208,52,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(209,53,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(210,53,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(211,53,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(212,53,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(213,54,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(214,54,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(215,54,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(216,54,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(217,55,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(218,55,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(219,55,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(220,55,'view_emailconfirmation','Can view email confirmation');
INSERT INTO "auth_permission" VALUES(221,56,'add_authenticator','Can add authenticator');
INSERT INTO "auth_permission" VALUES(222,56,'change_authenticator','Can change authenticator');
INSERT INTO "auth_permission" VALUES(223,56,'delete_authenticator','Can delete authenticator');
INSERT INTO "auth_permission" VALUES(224,56,'view_authenticator','Can view authenticator');
INSERT INTO "auth_permission" VALUES(225,57,'add_socialaccount','Can add social account');
INSERT INTO "auth_permission" VALUES(226,57,'change_socialaccount','Can change social account');
INSERT INTO "auth_permission" VALUES(227,57,'delete_socialaccount','Can delete social account');
INSERT INTO "auth_permission" VALUES(228,57,'view_socialaccount','Can view social account');
INSERT INTO "auth_permission" VALUES(229,58,'add_socialapp','Can add social application');
INSERT INTO "auth_permission" VALUES(230,58,'change_socialapp','Can change social application');
INSERT INTO "auth_permission" VALUES(231,58,'delete_socialapp','Can delete social application');
INSERT INTO "auth_permission" VALUES(232,58,'view_socialapp','Can view social application');
INSERT INTO "auth_permission" VALUES(233,59,'add_socialtoken','Can add social application token');
INSERT INTO "auth_permission" VALUES(234,59,'change_socialtoken','Can change social application token');
INSERT INTO "auth_permission" VALUES(235,59,'delete_socialtoken','Can delete social application token');
INSERT INTO "auth_permission" VALUES(236,59,'view_socialtoken','Can view social application token');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$VKkMAT4jBF1R9uSlcjhIVO$GRdqnr5/+MNErLhJWoCObw4MtRFKChvVmRvVNsomspE=','2027-01-02 09:48:16.069993',0,'reviewer','','',0,1,'2027-01-02 09:48:15.593763','');
INSERT INTO "auth_user" VALUES(2,'!Cmkd55ahzJkwW9zsHW5OhrzEmQi4jUusEiJz87Wc','2027-01-02 09:48:16.089622',0,'colleague','','',0,1,'2027-01-02 09:48:15.599822','');
INSERT INTO "auth_user" VALUES(3,'!VTePg9P4XrMkFBk0UO3g2wvak1x4Y8GyaumqCbG4',NULL,0,'owner','','',0,1,'2027-01-02 09:48:15.603252','');
INSERT INTO "auth_user" VALUES(4,'!gEpEtQoW3cj04dIvn2dl4ixwsjnKTdlAK3UQ1F84','2027-01-02 09:48:16.075020',0,'treasurer','','',0,1,'2027-01-02 09:48:15.606116','');
INSERT INTO "auth_user" VALUES(5,'!DAIICaSHVeFTUwckCYgBtpH2zfQjjS69yJXXQbXQ','2027-01-02 09:48:16.079839',0,'controller','','',0,1,'2027-01-02 09:48:15.609089','');
INSERT INTO "auth_user" VALUES(6,'!8QWiHlF7TcX1TdDCE9bYtBmGLOTBpN8r0cmCjgyq','2027-01-02 09:48:16.791506',1,'admin','','',1,1,'2027-01-02 09:48:15.611936','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,1,1);
INSERT INTO "auth_user_groups" VALUES(2,2,1);
INSERT INTO "auth_user_groups" VALUES(3,3,1);
INSERT INTO "auth_user_groups" VALUES(4,4,2);
INSERT INTO "auth_user_groups" VALUES(5,5,2);
INSERT INTO "auth_user_groups" VALUES(6,6,3);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_breaker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL UNIQUE, "binding" varchar(64) NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "error" text NOT NULL, "since" datetime NOT NULL, "retry_at" datetime NOT NULL, "failed_facts" integer unsigned DEFAULT 0 NOT NULL CHECK ("failed_facts" >= 0));
INSERT INTO "connectors_breaker" VALUES(1,'mailer','7effc59a0c1efec8de13c5a72439a7c386d6912383b0343badd238cb309559b9',2,'The connection ended without a valid reply.','2027-01-02 09:48:16.714880','2027-01-02 09:48:46.769249',0);
CREATE TABLE "connectors_connector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "timeout" varchar(16) NOT NULL, "settings" text NOT NULL, "break_after" integer unsigned NOT NULL CHECK ("break_after" >= 0), "break_for" varchar(16) NOT NULL, "max_concurrent" integer unsigned NULL CHECK ("max_concurrent" >= 0));
INSERT INTO "connectors_connector" VALUES(1,'mailer','http','default','10s','{"base_url":"http://127.0.0.1:12002/mail"}',10,'30s',NULL);
INSERT INTO "connectors_connector" VALUES(2,'shop','http','default','10s','{"base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}',10,'30s',NULL);
CREATE TABLE "connectors_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "updated_at" datetime NOT NULL, "connector_id" bigint NOT NULL UNIQUE REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "connectors_credential" VALUES(1,X'489490B596B8CDD4DC3ADC2266FE01EB98660DB25D5868ADEADFB28ED3C3CA34A932BFF8464C5E93C7143C190464E3888D184394A08B11B318FFF1AD9545D1A4B557A25A94D83EA1C51AFAF85DE9B0D111433B026E2B44153488E04EEC221AED9D6E2299D0CE49BDEAB92B9107CF92981CDC6338BAE5A0B9F4CCD69F1A0742B4DB2D2882236C3840D590BC084FCF8F017C7154380ED2DD0BD99ACCF9B983D39D61BC7A41692176','3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea','2027-01-02 09:48:15.703976',2);
CREATE TABLE "connectors_errand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "task" varchar(16) NOT NULL, "binding" varchar(64) NOT NULL, "candidate" BLOB NULL, "asked_at" datetime NOT NULL, "started_at" datetime NULL, "gives_up_at" datetime NOT NULL, "ended_at" datetime NULL, "succeeded" bool NOT NULL, "result" text NULL, "error" text NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL, "token" char(32) NOT NULL, "until" datetime NOT NULL);
CREATE TABLE "core_cache" (
    "cache_key" varchar(255) NOT NULL PRIMARY KEY,
    "value" text NOT NULL,
    "expires" datetime NOT NULL
);
CREATE TABLE "core_keyrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(16) NOT NULL UNIQUE, "fingerprint" varchar(64) NOT NULL, "public_key" varchar(64) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "core_keyrecord" VALUES(1,'secret','30e17502590ea3a713b7b153626205614a059bf44a11ee0b6e5511d33e7ba819','','2027-01-02 09:48:15.396996');
INSERT INTO "core_keyrecord" VALUES(2,'audit','55eb9787cf1b49ab2a075a2ca95899efdb69a81c33e4ff9f0ba7f41af310d3f0','','2027-01-02 09:48:15.398189');
INSERT INTO "core_keyrecord" VALUES(3,'vault','a9155bfb470240d0dcf645a65df2560e71e6fbc1d08654707a81ce50b0395dfb','fad97835ec564b32b21cf7a902a548ca158aaf3388a9153cec5e3647e2822122','2027-01-02 09:48:15.399403');
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'core','keyrecord');
INSERT INTO "django_content_type" VALUES(2,'audit','event');
INSERT INTO "django_content_type" VALUES(3,'agents','zone');
INSERT INTO "django_content_type" VALUES(4,'agents','agent');
INSERT INTO "django_content_type" VALUES(5,'agents','halt');
INSERT INTO "django_content_type" VALUES(6,'agents','key');
INSERT INTO "django_content_type" VALUES(7,'agents','token');
INSERT INTO "django_content_type" VALUES(8,'agents','modechange');
INSERT INTO "django_content_type" VALUES(9,'connectors','connector');
INSERT INTO "django_content_type" VALUES(10,'connectors','credential');
INSERT INTO "django_content_type" VALUES(11,'connectors','breaker');
INSERT INTO "django_content_type" VALUES(12,'connectors','slot');
INSERT INTO "django_content_type" VALUES(13,'connectors','errand');
INSERT INTO "django_content_type" VALUES(14,'policies','policyversion');
INSERT INTO "django_content_type" VALUES(15,'policies','adminedit');
INSERT INTO "django_content_type" VALUES(16,'policies','limit');
INSERT INTO "django_content_type" VALUES(17,'policies','rule');
INSERT INTO "django_content_type" VALUES(18,'policies','tool');
INSERT INTO "django_content_type" VALUES(19,'policies','tier');
INSERT INTO "django_content_type" VALUES(20,'policies','grant');
INSERT INTO "django_content_type" VALUES(21,'policies','monitor');
INSERT INTO "django_content_type" VALUES(22,'policies','fileitem');
INSERT INTO "django_content_type" VALUES(23,'policies','mask');
INSERT INTO "django_content_type" VALUES(24,'approvals','action');
INSERT INTO "django_content_type" VALUES(25,'approvals','note');
INSERT INTO "django_content_type" VALUES(26,'approvals','review');
INSERT INTO "django_content_type" VALUES(27,'approvals','revision');
INSERT INTO "django_content_type" VALUES(28,'approvals','viewer');
INSERT INTO "django_content_type" VALUES(29,'approvals','rereading');
INSERT INTO "django_content_type" VALUES(30,'approvals','tally');
INSERT INTO "django_content_type" VALUES(31,'approvals','searchentry');
INSERT INTO "django_content_type" VALUES(32,'notifications','cursor');
INSERT INTO "django_content_type" VALUES(33,'notifications','slackrequest');
INSERT INTO "django_content_type" VALUES(34,'notifications','channel');
INSERT INTO "django_content_type" VALUES(35,'notifications','emailchannel');
INSERT INTO "django_content_type" VALUES(36,'notifications','slackchannel');
INSERT INTO "django_content_type" VALUES(37,'notifications','webhookchannel');
INSERT INTO "django_content_type" VALUES(38,'notifications','delivery');
INSERT INTO "django_content_type" VALUES(39,'notifications','notice');
INSERT INTO "django_content_type" VALUES(40,'notifications','slacklink');
INSERT INTO "django_content_type" VALUES(41,'notifications','fleetnotice');
INSERT INTO "django_content_type" VALUES(42,'monitoring','memory');
INSERT INTO "django_content_type" VALUES(43,'monitoring','progress');
INSERT INTO "django_content_type" VALUES(44,'monitoring','alert');
INSERT INTO "django_content_type" VALUES(45,'monitoring','runevent');
INSERT INTO "django_content_type" VALUES(46,'monitoring','worker');
INSERT INTO "django_content_type" VALUES(47,'monitoring','alertitem');
INSERT INTO "django_content_type" VALUES(48,'admin','logentry');
INSERT INTO "django_content_type" VALUES(49,'auth','permission');
INSERT INTO "django_content_type" VALUES(50,'auth','group');
INSERT INTO "django_content_type" VALUES(51,'auth','user');
INSERT INTO "django_content_type" VALUES(52,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(53,'sessions','session');
INSERT INTO "django_content_type" VALUES(54,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(55,'account','emailconfirmation');
INSERT INTO "django_content_type" VALUES(56,'mfa','authenticator');
INSERT INTO "django_content_type" VALUES(57,'socialaccount','socialaccount');
INSERT INTO "django_content_type" VALUES(58,'socialaccount','socialapp');
INSERT INTO "django_content_type" VALUES(59,'socialaccount','socialtoken');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-02 09:48:12.592105');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-02 09:48:12.604320');
INSERT INTO "django_migrations" VALUES(3,'account','0001_initial','2027-01-02 09:48:12.615562');
INSERT INTO "django_migrations" VALUES(4,'account','0002_email_max_length','2027-01-02 09:48:12.623302');
INSERT INTO "django_migrations" VALUES(5,'account','0003_alter_emailaddress_create_unique_verified_email','2027-01-02 09:48:12.633228');
INSERT INTO "django_migrations" VALUES(6,'account','0004_alter_emailaddress_drop_unique_email','2027-01-02 09:48:12.641510');
INSERT INTO "django_migrations" VALUES(7,'account','0005_emailaddress_idx_upper_email','2027-01-02 09:48:12.647334');
INSERT INTO "django_migrations" VALUES(8,'account','0006_emailaddress_lower','2027-01-02 09:48:12.653877');
INSERT INTO "django_migrations" VALUES(9,'account','0007_emailaddress_idx_email','2027-01-02 09:48:12.666306');
INSERT INTO "django_migrations" VALUES(10,'account','0008_emailaddress_unique_primary_email_fixup','2027-01-02 09:48:12.673702');
INSERT INTO "django_migrations" VALUES(11,'account','0009_emailaddress_unique_primary_email','2027-01-02 09:48:12.679039');
INSERT INTO "django_migrations" VALUES(12,'admin','0001_initial','2027-01-02 09:48:12.686509');
INSERT INTO "django_migrations" VALUES(13,'admin','0002_logentry_remove_auto_add','2027-01-02 09:48:12.694885');
INSERT INTO "django_migrations" VALUES(14,'admin','0003_logentry_add_action_flag_choices','2027-01-02 09:48:12.700605');
INSERT INTO "django_migrations" VALUES(15,'agents','0001_initial','2027-01-02 09:48:12.726146');
INSERT INTO "django_migrations" VALUES(16,'agents','0002_reasons_for_loosening','2027-01-02 09:48:12.743151');
INSERT INTO "django_migrations" VALUES(17,'agents','0003_suspended_keys','2027-01-02 09:48:12.748767');
INSERT INTO "django_migrations" VALUES(18,'agents','0004_byte_budgets_and_token_uses','2027-01-02 09:48:12.787085');
INSERT INTO "django_migrations" VALUES(19,'connectors','0001_initial','2027-01-02 09:48:12.791153');
INSERT INTO "django_migrations" VALUES(20,'contenttypes','0002_remove_content_type_name','2027-01-02 09:48:12.811957');
INSERT INTO "django_migrations" VALUES(21,'auth','0002_alter_permission_name_max_length','2027-01-02 09:48:12.823989');
INSERT INTO "django_migrations" VALUES(22,'auth','0003_alter_user_email_max_length','2027-01-02 09:48:12.833358');
INSERT INTO "django_migrations" VALUES(23,'auth','0004_alter_user_username_opts','2027-01-02 09:48:12.840132');
INSERT INTO "django_migrations" VALUES(24,'auth','0005_alter_user_last_login_null','2027-01-02 09:48:12.849295');
INSERT INTO "django_migrations" VALUES(25,'auth','0006_require_contenttypes_0002','2027-01-02 09:48:12.850365');
INSERT INTO "django_migrations" VALUES(26,'auth','0007_alter_validators_add_error_messages','2027-01-02 09:48:12.856834');
INSERT INTO "django_migrations" VALUES(27,'auth','0008_alter_user_username_max_length','2027-01-02 09:48:12.866137');
INSERT INTO "django_migrations" VALUES(28,'auth','0009_alter_user_last_name_max_length','2027-01-02 09:48:12.875362');
INSERT INTO "django_migrations" VALUES(29,'auth','0010_alter_group_name_max_length','2027-01-02 09:48:12.887090');
INSERT INTO "django_migrations" VALUES(30,'auth','0011_update_proxy_permissions','2027-01-02 09:48:12.897568');
INSERT INTO "django_migrations" VALUES(31,'auth','0012_alter_user_first_name_max_length','2027-01-02 09:48:12.906710');
INSERT INTO "django_migrations" VALUES(32,'policies','0001_initial','2027-01-02 09:48:12.961035');
INSERT INTO "django_migrations" VALUES(33,'policies','0002_tool_returns','2027-01-02 09:48:12.969650');
INSERT INTO "django_migrations" VALUES(34,'policies','0003_monitors','2027-01-02 09:48:12.971828');
INSERT INTO "django_migrations" VALUES(35,'policies','0004_confirmations_caps_and_files','2027-01-02 09:48:12.997264');
INSERT INTO "django_migrations" VALUES(36,'policies','0005_privacy','2027-01-02 09:48:13.014617');
INSERT INTO "django_migrations" VALUES(37,'approvals','0001_initial','2027-01-02 09:48:13.342439');
INSERT INTO "django_migrations" VALUES(38,'approvals','0002_holding_and_looking','2027-01-02 09:48:13.404682');
INSERT INTO "django_migrations" VALUES(39,'approvals','0003_erasure','2027-01-02 09:48:13.419643');
INSERT INTO "django_migrations" VALUES(40,'approvals','0004_retention','2027-01-02 09:48:13.432983');
INSERT INTO "django_migrations" VALUES(41,'approvals','0005_tallies','2027-01-02 09:48:13.472104');
INSERT INTO "django_migrations" VALUES(42,'approvals','0006_due_index','2027-01-02 09:48:13.485705');
INSERT INTO "django_migrations" VALUES(43,'approvals','0007_indexes_for_history','2027-01-02 09:48:13.535643');
INSERT INTO "django_migrations" VALUES(44,'approvals','0008_plans_for_new_agents','2027-01-02 09:48:13.582550');
INSERT INTO "django_migrations" VALUES(45,'approvals','0009_steps_and_receipts','2027-01-02 09:48:13.704960');
INSERT INTO "django_migrations" VALUES(46,'approvals','0010_loose_spellings','2027-01-02 09:48:13.917635');
INSERT INTO "django_migrations" VALUES(47,'approvals','0011_tallies_by_subject_key','2027-01-02 09:48:13.947339');
INSERT INTO "django_migrations" VALUES(48,'approvals','0012_search','2027-01-02 09:48:13.994432');
INSERT INTO "django_migrations" VALUES(49,'approvals','0013_indexes_for_proposals','2027-01-02 09:48:14.197182');
INSERT INTO "django_migrations" VALUES(50,'audit','0001_initial','2027-01-02 09:48:14.201487');
INSERT INTO "django_migrations" VALUES(51,'connectors','0002_traffic_and_errands','2027-01-02 09:48:14.248815');
INSERT INTO "django_migrations" VALUES(52,'connectors','0003_breaker_only_facts','2027-01-02 09:48:14.257230');
INSERT INTO "django_migrations" VALUES(53,'connectors','0004_breaker_failed_facts','2027-01-02 09:48:14.272230');
INSERT INTO "django_migrations" VALUES(54,'core','0001_initial','2027-01-02 09:48:14.274510');
INSERT INTO "django_migrations" VALUES(55,'core','0002_cache_table','2027-01-02 09:48:14.303407');
INSERT INTO "django_migrations" VALUES(56,'mfa','0001_initial','2027-01-02 09:48:14.329381');
INSERT INTO "django_migrations" VALUES(57,'mfa','0002_authenticator_timestamps','2027-01-02 09:48:14.356320');
INSERT INTO "django_migrations" VALUES(58,'mfa','0003_authenticator_type_uniq','2027-01-02 09:48:14.392230');
INSERT INTO "django_migrations" VALUES(59,'monitoring','0001_initial','2027-01-02 09:48:14.448821');
INSERT INTO "django_migrations" VALUES(60,'monitoring','0002_workers','2027-01-02 09:48:14.451225');
INSERT INTO "django_migrations" VALUES(61,'monitoring','0003_alert_items','2027-01-02 09:48:14.560969');
INSERT INTO "django_migrations" VALUES(62,'monitoring','0004_run_events_of_token','2027-01-02 09:48:14.575942');
INSERT INTO "django_migrations" VALUES(63,'notifications','0001_initial','2027-01-02 09:48:14.704812');
INSERT INTO "django_migrations" VALUES(64,'notifications','0002_alerts_and_halts','2027-01-02 09:48:14.833041');
INSERT INTO "django_migrations" VALUES(65,'notifications','0003_times_from_the_database','2027-01-02 09:48:14.921832');
INSERT INTO "django_migrations" VALUES(66,'notifications','0004_details_and_recipients','2027-01-02 09:48:15.036971');
INSERT INTO "django_migrations" VALUES(67,'policies','0006_versions_reach_actions','2027-01-02 09:48:15.052323');
INSERT INTO "django_migrations" VALUES(68,'sessions','0001_initial','2027-01-02 09:48:15.055867');
INSERT INTO "django_migrations" VALUES(69,'socialaccount','0001_initial','2027-01-02 09:48:15.142437');
INSERT INTO "django_migrations" VALUES(70,'socialaccount','0002_token_max_lengths','2027-01-02 09:48:15.182890');
INSERT INTO "django_migrations" VALUES(71,'socialaccount','0003_extra_data_default_dict','2027-01-02 09:48:15.196480');
INSERT INTO "django_migrations" VALUES(72,'socialaccount','0004_app_provider_id_settings','2027-01-02 09:48:15.236198');
INSERT INTO "django_migrations" VALUES(73,'socialaccount','0005_socialtoken_nullable_app','2027-01-02 09:48:15.277955');
INSERT INTO "django_migrations" VALUES(74,'socialaccount','0006_alter_socialaccount_extra_data','2027-01-02 09:48:15.299220');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "mfa_authenticator" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "type" varchar(20) NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "created_at" datetime NOT NULL, "last_used_at" datetime NULL);
INSERT INTO "mfa_authenticator" VALUES(1,'totp','{"secret": "SMqrkaiE0CLvLLt26z9qA/V44FGRvZVnS4g5zgxLqEh0lgf7HpSvt57n97CctT+GznWicgl3xkpKF2n/g5WFU0XJ1up2iYKX"}',5,'2027-01-02 09:48:16.084315',NULL);
INSERT INTO "mfa_authenticator" VALUES(2,'totp','{"secret": "NhJ2tQdgkDyVKlO7neUXLWkWU3ybworcNiWknxwGxCRL5p4tnhAJ71A4aBJv6bAVBpK+91iihdDL4J/fqko+sIYnhr0aIN9i", "secondkey_unconfirmed": true}',2,'2027-01-02 09:48:16.092740',NULL);
CREATE TABLE "monitoring_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incident" varchar(200) NOT NULL UNIQUE, "detector" varchar(64) NOT NULL, "summary" text NOT NULL, "chart" text NOT NULL, "actions" text NOT NULL, "response" varchar(16) NOT NULL, "raised_at" datetime NOT NULL, "last_seen_at" datetime NOT NULL, "state" varchar(16) NOT NULL, "closed_at" datetime NULL, "closed_by" varchar(32) NOT NULL, "note" text NOT NULL, "began_at" datetime NULL, "closed_version" integer unsigned NOT NULL CHECK ("closed_version" >= 0), "peak" real NULL, "tools" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0));
INSERT INTO "monitoring_alert" VALUES(1,'sample','rate','A sample alert.','{}','["97088233-ac6e-4815-9e85-ec99edd1d706"]','alert','2027-01-02 09:48:17.642362','2027-01-02 09:48:17.636399','open',NULL,'','','2027-01-02 09:48:17.448036',0,0.0,'{"refund":1}',1);
CREATE TABLE "monitoring_alert_agents" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_alert_agents" VALUES(1,1,1);
CREATE TABLE "monitoring_alertitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "kind" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "cause" varchar(64) NOT NULL, "at" datetime NOT NULL, "is_counted" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "action_id" char(32) NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_item_per_key" UNIQUE ("alert_id", "key"));
INSERT INTO "monitoring_alertitem" VALUES(1,'97088233-ac6e-4815-9e85-ec99edd1d706','action','refund','','2027-01-02 09:48:17.448036',1,1,'97088233ac6e48159e85ec99edd1d706',1,1);
CREATE TABLE "monitoring_memory" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "content" text NOT NULL);
INSERT INTO "monitoring_memory" VALUES(1,'agent:bot','{"format":1,"tracks":{"violations":{"streams":{"":{"recent":[[1798883297.240273,""]]}}},"rate":{"streams":{"count":{"baseline":{"newer":{"count":1,"first":1798875600.0,"last":1798875600.0,"tally":{"0":1.0}}},"recent":[[1798876096.102078,"aebe18c3-b0ab-426f-a5ac-40ed9de6964a"],[1798883296.42888,"45c91574-4ca9-4dac-bb67-e54884999c54"],[1798883296.480669,"cf550345-e60d-4ee7-a25f-f32512d531bf"],[1798883296.575861,"2998894d-ac8d-409b-9fab-ad82b287f831"],[1798883296.626351,"9aee52c8-48ba-410e-810f-edbf57f11160"],[1798883296.662204,"18289632-0ac8-44c4-bfc8-41aacb6f20df"],[1798883296.690339,"93f67128-1b1c-41a8-a341-69fc76c541a8"],[1798883296.736026,"c6ecdfa8-73b5-403a-8127-a786b57ae7d3"],[1798883296.951184,"93225102-a318-4f05-9d85-d8646c6f6034"],[1798883297.004063,"756e4c7d-b707-4ed4-befa-1e3825cafb05"],[1798883297.056481,"de1e5f5f-efbc-4434-bb79-c6b6b72f7f68"],[1798883297.260778,"a3b48d75-b555-4ba2-9f8c-19c1269e45ed"],[1798883297.394753,"7e084deb-18b1-4739-8c84-6de446c6d309"],[1798883297.448036,"97088233-ac6e-4815-9e85-ec99edd1d706"],[1798883297.479551,"0f32e81c-62dd-47be-b799-73b177e923fd"],[1798883297.535293,"e6a1b13c-d897-4eee-96c6-4f65be33395e"],[1798883297.557324,"1e33c85a-9551-4c82-a06b-acefeaca365c"],[1798883297.621877,"77739f75-a9ea-4324-908d-d6462fb7b2a7"]],"window":600.0,"slices":[[29981388,17.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":18,"first":1798876096.102078,"last":1798883297.621877,"tally":{"596e8e40":5.0,"all":18.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}},"recent":[[1500417600.0,"aebe18c3-b0ab-426f-a5ac-40ed9de6964a"],[4265669959.0,"45c91574-4ca9-4dac-bb67-e54884999c54"],[1500417600.0,"cf550345-e60d-4ee7-a25f-f32512d531bf"],[4265669959.0,"2998894d-ac8d-409b-9fab-ad82b287f831"],[4265669959.0,"9aee52c8-48ba-410e-810f-edbf57f11160"],[4265669959.0,"18289632-0ac8-44c4-bfc8-41aacb6f20df"],[1500417600.0,"93f67128-1b1c-41a8-a341-69fc76c541a8"],[1500417600.0,"c6ecdfa8-73b5-403a-8127-a786b57ae7d3"],[4265669959.0,"93225102-a318-4f05-9d85-d8646c6f6034"],[610235569.0,"756e4c7d-b707-4ed4-befa-1e3825cafb05"],[4265669959.0,"de1e5f5f-efbc-4434-bb79-c6b6b72f7f68"],[4265669959.0,"a3b48d75-b555-4ba2-9f8c-19c1269e45ed"],[4048726959.0,"7e084deb-18b1-4739-8c84-6de446c6d309"],[4265669959.0,"97088233-ac6e-4815-9e85-ec99edd1d706"],[4265669959.0,"0f32e81c-62dd-47be-b799-73b177e923fd"],[4265669959.0,"e6a1b13c-d897-4eee-96c6-4f65be33395e"],[1500417600.0,"1e33c85a-9551-4c82-a06b-acefeaca365c"],[3709252180.0,"77739f75-a9ea-4324-908d-d6462fb7b2a7"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798883296.42888,"last":1798883297.535293,"tally":{"all":10.0,"sum":87.7665,"squares":834.3843809499999}}},"recent":[[6.2146,"45c91574-4ca9-4dac-bb67-e54884999c54"],[10.5966,"2998894d-ac8d-409b-9fab-ad82b287f831"],[10.7364,"9aee52c8-48ba-410e-810f-edbf57f11160"],[6.3969,"18289632-0ac8-44c4-bfc8-41aacb6f20df"],[10.7579,"93225102-a318-4f05-9d85-d8646c6f6034"],[6.5511,"de1e5f5f-efbc-4434-bb79-c6b6b72f7f68"],[6.9078,"a3b48d75-b555-4ba2-9f8c-19c1269e45ed"],[10.779,"97088233-ac6e-4815-9e85-ec99edd1d706"],[13.1224,"0f32e81c-62dd-47be-b799-73b177e923fd"],[5.7038,"e6a1b13c-d897-4eee-96c6-4f65be33395e"]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798883297.004063,"last":1798883297.004063,"tally":{"all":1.0,"sum":7.1309,"squares":50.849734809999994}}},"recent":[[7.1309,"756e4c7d-b707-4ed4-befa-1e3825cafb05"]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798883297.394753,"last":1798883297.394753,"tally":{"all":1.0,"sum":7.0031,"squares":49.04340961}}},"recent":[[7.0031,"7e084deb-18b1-4739-8c84-6de446c6d309"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798883296.42888,"last":1798883297.535293,"tally":{"all":10.0,"near":0.0}}},"recent":[[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798883297.004063,"last":1798883297.004063,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798883297.394753,"last":1798883297.394753,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":18,"first":1798876096.102078,"last":1798883297.621877,"tally":{"596e8e40":5.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}}},"reasons":{"baseline":{"newer":{"count":1,"first":1798883297.448036,"last":1798883297.448036,"tally":{"1081":1.0,"792e":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"baseline":{"newer":{"count":1,"first":1798875000.0,"last":1798875000.0,"tally":{"0":1.0}}},"recent":[[1798883297.621877,"77739f75-a9ea-4324-908d-d6462fb7b2a7"]],"met":{"0835551b":1798883297.621877},"window":1800.0,"slices":[[9993756,0.0],[9993796,1.0]]},"bytes":{"baseline":{"newer":{"count":1,"first":1798875000.0,"last":1798875000.0,"tally":{"24":1.0}}},"recent":[[1798876096.102078,"aebe18c3-b0ab-426f-a5ac-40ed9de6964a"],[1798883296.42888,"45c91574-4ca9-4dac-bb67-e54884999c54"],[1798883296.480669,"cf550345-e60d-4ee7-a25f-f32512d531bf"],[1798883296.575861,"2998894d-ac8d-409b-9fab-ad82b287f831"],[1798883296.626351,"9aee52c8-48ba-410e-810f-edbf57f11160"],[1798883296.662204,"18289632-0ac8-44c4-bfc8-41aacb6f20df"],[1798883296.690339,"93f67128-1b1c-41a8-a341-69fc76c541a8"],[1798883296.736026,"c6ecdfa8-73b5-403a-8127-a786b57ae7d3"],[1798883296.951184,"93225102-a318-4f05-9d85-d8646c6f6034"],[1798883297.004063,"756e4c7d-b707-4ed4-befa-1e3825cafb05"],[1798883297.056481,"de1e5f5f-efbc-4434-bb79-c6b6b72f7f68"],[1798883297.260778,"a3b48d75-b555-4ba2-9f8c-19c1269e45ed"],[1798883297.394753,"7e084deb-18b1-4739-8c84-6de446c6d309"],[1798883297.448036,"97088233-ac6e-4815-9e85-ec99edd1d706"],[1798883297.479551,"0f32e81c-62dd-47be-b799-73b177e923fd"],[1798883297.535293,"e6a1b13c-d897-4eee-96c6-4f65be33395e"],[1798883297.557324,"1e33c85a-9551-4c82-a06b-acefeaca365c"],[1798883297.621877,"77739f75-a9ea-4324-908d-d6462fb7b2a7"]],"window":1800.0,"slices":[[9993756,59.0],[9993796,939.0]]}}},"reported-rate":{"streams":{"count":{"recent":[[1798883297.426144,""]],"window":600.0,"slices":[[29981388,1.0]]}}},"reported-novelty":{}},"touches":{"1cb67f6f":[1798883297.557324,"1e33c85a-9551-4c82-a06b-acefeaca365c"],"957fae51":[1798883296.42888,"45c91574-4ca9-4dac-bb67-e54884999c54"],"6fa4cff8":[1798883296.575861,"2998894d-ac8d-409b-9fab-ad82b287f831"],"cd89329d":[1798883296.626351,"9aee52c8-48ba-410e-810f-edbf57f11160"],"3972496a":[1798883296.662204,"18289632-0ac8-44c4-bfc8-41aacb6f20df"],"373ba48d":[1798883296.951184,"93225102-a318-4f05-9d85-d8646c6f6034"],"0f9985db":[1798883297.004063,"756e4c7d-b707-4ed4-befa-1e3825cafb05"],"3b316641":[1798883297.056481,"de1e5f5f-efbc-4434-bb79-c6b6b72f7f68"],"03277b24":[1798883297.260778,"a3b48d75-b555-4ba2-9f8c-19c1269e45ed"],"47114773":[1798883297.394753,"7e084deb-18b1-4739-8c84-6de446c6d309"],"0ed2ccb5":[1798883297.448036,"97088233-ac6e-4815-9e85-ec99edd1d706"],"6a0cc503":[1798883297.479551,"0f32e81c-62dd-47be-b799-73b177e923fd"],"21d4b501":[1798883297.535293,"e6a1b13c-d897-4eee-96c6-4f65be33395e"]}}');
INSERT INTO "monitoring_memory" VALUES(2,'fleet','{"format":1,"tracks":{"coordination":{"streams":{"":{"baseline":{"older":{"count":2,"first":1798876096.102078,"last":1798883296.42888}}}}}}}');
INSERT INTO "monitoring_memory" VALUES(3,'agent:other-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798883297.210795,"e9d5b1eb-1821-42d6-9b0f-80326e9db07f"]],"window":600.0,"slices":[[29981388,1.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":1,"first":1798883297.210795,"last":1798883297.210795,"tally":{"fe40f547":1.0,"all":1.0}}},"recent":[[4265669959.0,"e9d5b1eb-1821-42d6-9b0f-80326e9db07f"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798883297.210795,"last":1798883297.210795,"tally":{"all":1.0,"sum":6.8024,"squares":46.272645759999996}}},"recent":[[6.8024,"e9d5b1eb-1821-42d6-9b0f-80326e9db07f"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798883297.210795,"last":1798883297.210795,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":1,"first":1798883297.210795,"last":1798883297.210795,"tally":{"fe40f547":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"window":1800.0,"slices":[[9993796,0.0]]},"bytes":{"recent":[[1798883297.210795,"e9d5b1eb-1821-42d6-9b0f-80326e9db07f"]],"window":1800.0,"slices":[[9993796,53.0]]}}}},"touches":{"4593e4db":[1798883297.210795,"e9d5b1eb-1821-42d6-9b0f-80326e9db07f"]}}');
CREATE TABLE "monitoring_progress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "job" varchar(32) NOT NULL UNIQUE, "version" bigint unsigned NOT NULL CHECK ("version" >= 0), "holder" varchar(32) NOT NULL, "held_until" datetime NOT NULL, "started_at" datetime NOT NULL, "state" text NOT NULL);
INSERT INTO "monitoring_progress" VALUES(1,'detectors',1,'3ffd4b1ca8fa925e977453445c49808a','2027-01-02 09:48:23.625906','2027-01-02 09:48:17.625906','{"agent:1":63,"agent:3":3,"administration":18}');
CREATE TABLE "monitoring_runevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "run" varchar(200) NOT NULL, "type" varchar(64) NOT NULL, "data" text NOT NULL, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "input_tokens" integer unsigned NOT NULL CHECK ("input_tokens" >= 0), "output_tokens" integer unsigned NOT NULL CHECK ("output_tokens" >= 0), "claimed_action" char(32) NULL, "claimed_status" varchar(16) NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_runevent" VALUES(1,'run-1','model.call','{"model":"sample-model","input_tokens":12}','2027-01-02 09:48:17.426144',54,42,12,0,NULL,'',1,NULL);
CREATE TABLE "monitoring_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL UNIQUE, "host" varchar(255) NOT NULL, "pid" integer unsigned NOT NULL CHECK ("pid" >= 0), "concurrency" integer unsigned NOT NULL CHECK ("concurrency" >= 0), "started_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "clock_offset" real NOT NULL, "heard_at" datetime NULL, "is_stalled" bool NOT NULL);
CREATE TABLE "notifications_channel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(8) NOT NULL, "active" bool NOT NULL, "since" datetime NOT NULL, "every_group" bool NOT NULL, "url" varchar(2000) NOT NULL, "slack_channel" varchar(80) NOT NULL, "host" varchar(253) NOT NULL, "port" integer unsigned NOT NULL CHECK ("port" >= 0), "security" varchar(8) NOT NULL, "username" varchar(254) NOT NULL, "sender" varchar(254) NOT NULL, "recipients" text NOT NULL, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "encrypted_signing_secret" BLOB NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "alerts" varchar(4) NOT NULL, "details" bool NOT NULL);
INSERT INTO "notifications_channel" VALUES(1,'sample','slack',0,'2027-01-02 09:48:17.662046',0,'http://127.0.0.1:12002','C0SAMPLE','',587,'starttls','','','',X'16EC010B66FE1856AFAA5D33FEF80E21581AD5087C3F89D257A1AF4C0B4F63728D8D396D4A719CE961D3E67541B2CD5AEC1B660E1FAD8DBADC594E03179554D27E25B84407B266E7C7B335DE6CFF09D56A90A5A29C8A3B38892488BD1FFD782215A92524D33C59A62D39AEAC42D83A1E7C79FA6E5297475A72DB84C6BF02BA6BDED91FF98360FE45A64C79572CE5C3C7CFAD9B733DE9505E6F5340ACBFBA','0ce436295fb13b5e5b48b04027cd104294b8dabaa747c6814716b6ce2853b972',X'95B29CA14EA047ED8225BBC24947633F2D4C1EF146CD5F3124B4FBC012E91F58A9A9D7E6CD2204F308C8E6DCBACEBD053A1D75B0325C4749C5D13C1280',0,NULL,'',1);
CREATE TABLE "notifications_channel_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "notifications_channel_groups" VALUES(1,1,1);
CREATE TABLE "notifications_cursor" ("chain" varchar(32) NOT NULL PRIMARY KEY, "seq" bigint unsigned NOT NULL CHECK ("seq" >= 0));
CREATE TABLE "notifications_delivery" ("id" char(32) NOT NULL PRIMARY KEY, "topic" varchar(16) NOT NULL, "action_ids" text NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "groups" text NOT NULL, "parameters" text NOT NULL, "created_at" datetime NOT NULL, "state" varchar(8) NOT NULL, "due_at" datetime NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "ended_at" datetime NULL, "note" text NOT NULL, "receipt" text NOT NULL, "shown_action" char(32) NULL, "shown_digest" varchar(64) NOT NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED, "answers" text NOT NULL, "shows_details" bool NOT NULL);
CREATE TABLE "notifications_fleetnotice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(16) NOT NULL, "item" text NOT NULL, "groups" text NOT NULL, "due_at" datetime NOT NULL, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "notifications_notice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "topic" varchar(16) NOT NULL, "action_id" char(32) NOT NULL, "groups" text NOT NULL, "due_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_notice_at_a_time" UNIQUE ("channel_id", "topic", "action_id"));
CREATE TABLE "notifications_slacklink" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "team_id" varchar(32) NOT NULL, "member_id" varchar(32) NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_person_per_slack_user" UNIQUE ("team_id", "member_id"));
CREATE TABLE "notifications_slackrequest" ("signature" varchar(67) NOT NULL PRIMARY KEY, "received_at" datetime NOT NULL);
CREATE TABLE "policies_adminedit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "section" varchar(16) NOT NULL, "name" varchar(64) NOT NULL, "original" varchar(64) NOT NULL, "actor" varchar(32) NOT NULL, "edited_at" datetime NOT NULL, CONSTRAINT "one_mark_per_item" UNIQUE ("section", "name"));
CREATE TABLE "policies_fileitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "section" varchar(16) NOT NULL, "name" varchar(64) NOT NULL, "file" text NOT NULL, CONSTRAINT "one_file_per_item" UNIQUE ("section", "name"));
INSERT INTO "policies_fileitem" VALUES(1,'connectors','shop','world.json');
INSERT INTO "policies_fileitem" VALUES(2,'connectors','mailer','world.json');
INSERT INTO "policies_fileitem" VALUES(3,'tools','get_order','world.json');
INSERT INTO "policies_fileitem" VALUES(4,'tools','refund','world.json');
INSERT INTO "policies_fileitem" VALUES(5,'tools','send_message','world.json');
INSERT INTO "policies_fileitem" VALUES(6,'rules','reads-are-free','world.json');
INSERT INTO "policies_fileitem" VALUES(7,'agents','bot','world.json');
INSERT INTO "policies_fileitem" VALUES(8,'agents','other-bot','world.json');
INSERT INTO "policies_fileitem" VALUES(9,'agents','new-bot','world.json');
INSERT INTO "policies_fileitem" VALUES(10,'tools','cancel_order','world.json');
INSERT INTO "policies_fileitem" VALUES(11,'rules','cool','world.json');
INSERT INTO "policies_fileitem" VALUES(12,'limits','daily','world.json');
INSERT INTO "policies_fileitem" VALUES(13,'tools','pay','world.json');
CREATE TABLE "policies_grant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "when" text NOT NULL, "expires_at" datetime NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_grant_per_tool" UNIQUE ("agent_id", "tool_id"));
INSERT INTO "policies_grant" VALUES(1,'',NULL,'2027-01-02 09:48:15.686592',1,1);
INSERT INTO "policies_grant" VALUES(2,'',NULL,'2027-01-02 09:48:15.686592',1,2);
INSERT INTO "policies_grant" VALUES(3,'',NULL,'2027-01-02 09:48:15.686592',1,3);
INSERT INTO "policies_grant" VALUES(4,'',NULL,'2027-01-02 09:48:15.686592',3,2);
INSERT INTO "policies_grant" VALUES(5,'',NULL,'2027-01-02 09:48:15.739786',1,4);
INSERT INTO "policies_grant" VALUES(6,'',NULL,'2027-01-02 09:48:17.362402',1,7);
CREATE TABLE "policies_limit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "per" varchar(8) NOT NULL, "window" varchar(16) NOT NULL, "max_count" bigint unsigned NULL CHECK ("max_count" >= 0), "max_amount" varchar(64) NOT NULL, "currency" varchar(3) NOT NULL, "counts" varchar(16) NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_limit" VALUES(1,'deny',1,0,'','','daily','[]','agent','24h',500,'','','all',NULL,NULL);
CREATE TABLE "policies_mask" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "source_tool" varchar(64) NOT NULL, "source_path" text NOT NULL, CONSTRAINT "one_mask_per_source" UNIQUE ("tool", "path", "source_tool", "source_path"));
INSERT INTO "policies_mask" VALUES(1,'send_message','args.text','send_message','args.text');
CREATE TABLE "policies_monitor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "response" varchar(16) NOT NULL, "settings" text NOT NULL);
CREATE TABLE "policies_policyversion" ("number" integer unsigned NOT NULL PRIMARY KEY CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "document" text NOT NULL, "source" varchar(16) NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "has_reached_actions" bool DEFAULT 1 NOT NULL);
INSERT INTO "policies_policyversion" VALUES(1,'42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}]},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"}}],"rules":[{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 09:48:15.694586',1);
INSERT INTO "policies_policyversion" VALUES(2,'328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 09:48:15.745851',1);
INSERT INTO "policies_policyversion" VALUES(3,'5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 09:48:17.323904',1);
INSERT INTO "policies_policyversion" VALUES(4,'edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 09:48:17.368608',1);
CREATE TABLE "policies_rule" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "agents" text NOT NULL, "when" text NOT NULL, "message" text NOT NULL, "shadow" bool NOT NULL, "halt" bool NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_rule" VALUES(1,'allow',1,0,'','','reads-are-free','[]','[]','tool.effect == "read"','',0,0,NULL,NULL);
INSERT INTO "policies_rule" VALUES(2,'allow',1,0,'3000d','','cool','[]','[]','subject == "c-slow"','',0,0,NULL,NULL);
CREATE TABLE "policies_tier" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "currency" varchar(3) NOT NULL, "up_to" bigint unsigned NULL CHECK ("up_to" >= 0), "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, "daily_cap" varchar(64) NOT NULL);
INSERT INTO "policies_tier" VALUES(4,'allow',1,0,'','',0,'USD',10000,NULL,NULL,4,'');
INSERT INTO "policies_tier" VALUES(5,'review',1,0,'','',1,'USD',100000,NULL,1,4,'');
INSERT INTO "policies_tier" VALUES(6,'allow',1,0,'','',0,'USD',10000,NULL,NULL,2,'');
INSERT INTO "policies_tier" VALUES(7,'review',1,0,'','',1,'USD',100000,NULL,1,2,'');
INSERT INTO "policies_tier" VALUES(8,'review',2,0,'','',2,'USD',1000000,NULL,2,2,'');
INSERT INTO "policies_tier" VALUES(9,'allow',1,0,'','',0,'USD',10000,NULL,NULL,7,'');
INSERT INTO "policies_tier" VALUES(10,'review',1,0,'','',1,'USD',100000,NULL,1,7,'');
INSERT INTO "policies_tier" VALUES(11,'review',2,0,'','',2,'USD',1000000,NULL,2,7,'');
CREATE TABLE "policies_tool" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "effect" varchar(8) NOT NULL, "summary" text NOT NULL, "parameters" text NOT NULL, "request" text NOT NULL, "money" text NULL, "subject" text NULL, "editable" text NOT NULL, "links" text NOT NULL, "labels" text NOT NULL, "facts" text NOT NULL, "repeat_window" varchar(16) NOT NULL, "expires_after" varchar(16) NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED, "returns" text NOT NULL, "confirm" text NULL, "receipt" text NOT NULL, "sensitive" text NOT NULL, "visible_to" text NOT NULL);
INSERT INTO "policies_tool" VALUES(1,'get_order','Look up one order.','read','','{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}}','{"method":"GET","path":"/orders/{order_id}"}',NULL,NULL,'[]','{}','[]','{}','10m','24h',2,'[]',NULL,'','[]','[]');
INSERT INTO "policies_tool" VALUES(2,'refund','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]',NULL,'','[]','[]');
INSERT INTO "policies_tool" VALUES(3,'send_message','','write','Write to {to}','{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}}','{"method":"POST","path":"/messages"}',NULL,NULL,'[]','{}','[]','{}','10m','1h',1,'[]',NULL,'','["args.text"]','["it"]');
INSERT INTO "policies_tool" VALUES(4,'cancel_order','','write','Cancel {order_id} of {subject}, worth {amount}','{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}}','{"method":"POST","path":"/orders/{order_id}/cancel"}','{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"}','{"kind":"customer","id":"facts.order.body.customer"}','[]','{}','[]','{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}}','10m','1h',2,'[]',NULL,'','[]','[]');
INSERT INTO "policies_tool" VALUES(7,'pay','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]','{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}}','result.body.id','[]','[]');
CREATE TABLE "socialaccount_socialaccount" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "provider" varchar(200) NOT NULL, "uid" varchar(191) NOT NULL, "last_login" datetime NOT NULL, "date_joined" datetime NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "extra_data" text NOT NULL CHECK ((JSON_VALID("extra_data") OR "extra_data" IS NULL)));
CREATE TABLE "socialaccount_socialapp" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "provider" varchar(30) NOT NULL, "name" varchar(40) NOT NULL, "client_id" varchar(191) NOT NULL, "secret" varchar(191) NOT NULL, "key" varchar(191) NOT NULL, "provider_id" varchar(200) NOT NULL, "settings" text NOT NULL CHECK ((JSON_VALID("settings") OR "settings" IS NULL)));
CREATE TABLE "socialaccount_socialtoken" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" text NOT NULL, "token_secret" text NOT NULL, "expires_at" datetime NULL, "account_id" integer NOT NULL REFERENCES "socialaccount_socialaccount" ("id") DEFERRABLE INITIALLY DEFERRED, "app_id" integer NULL REFERENCES "socialaccount_socialapp" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_user_groups_user_id_group_id_94350c0c_uniq" ON "auth_user_groups" ("user_id", "group_id");
CREATE INDEX "auth_user_groups_user_id_6a12ed8b" ON "auth_user_groups" ("user_id");
CREATE INDEX "auth_user_groups_group_id_97559544" ON "auth_user_groups" ("group_id");
CREATE UNIQUE INDEX "auth_user_user_permissions_user_id_permission_id_14a6b632_uniq" ON "auth_user_user_permissions" ("user_id", "permission_id");
CREATE INDEX "auth_user_user_permissions_user_id_a95ead1b" ON "auth_user_user_permissions" ("user_id");
CREATE INDEX "auth_user_user_permissions_permission_id_1fbb5f2c" ON "auth_user_user_permissions" ("permission_id");
CREATE INDEX "account_emailconfirmation_email_address_id_5b7f8c58" ON "account_emailconfirmation" ("email_address_id");
CREATE UNIQUE INDEX "account_emailaddress_user_id_email_987c8728_uniq" ON "account_emailaddress" ("user_id", "email");
CREATE UNIQUE INDEX "unique_verified_email" ON "account_emailaddress" ("email") WHERE "verified";
CREATE INDEX "account_emailaddress_user_id_2c513194" ON "account_emailaddress" ("user_id");
CREATE INDEX "account_emailaddress_email_03be32b2" ON "account_emailaddress" ("email");
CREATE UNIQUE INDEX "unique_primary_email" ON "account_emailaddress" ("user_id", "primary") WHERE "primary";
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "agents_key_agent_id_e483608d" ON "agents_key" ("agent_id");
CREATE INDEX "agents_token_key_id_ba83ba5e" ON "agents_token" ("key_id");
CREATE UNIQUE INDEX "one_live_halt" ON "agents_halt" ("scope", "name") WHERE "lifted_at" IS NULL;
CREATE INDEX "agents_modechange_agent_id_015d1ffd" ON "agents_modechange" ("agent_id");
CREATE INDEX "agents_agent_owner_id_9d2afb92" ON "agents_agent" ("owner_id");
CREATE INDEX "tokens_to_delete" ON "agents_token" ("expires_at") WHERE "kept_at" IS NULL;
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "policies_limit_escalate_to_id_00d0b76c" ON "policies_limit" ("escalate_to_id");
CREATE INDEX "policies_limit_reviewers_id_39044cec" ON "policies_limit" ("reviewers_id");
CREATE INDEX "policies_rule_escalate_to_id_98a81b41" ON "policies_rule" ("escalate_to_id");
CREATE INDEX "policies_rule_reviewers_id_2ba2bb23" ON "policies_rule" ("reviewers_id");
CREATE INDEX "policies_grant_agent_id_8e360cf1" ON "policies_grant" ("agent_id");
CREATE INDEX "policies_grant_tool_id_71a1d1f3" ON "policies_grant" ("tool_id");
CREATE INDEX "policies_tier_escalate_to_id_60d51bc1" ON "policies_tier" ("escalate_to_id");
CREATE INDEX "policies_tier_reviewers_id_533330e3" ON "policies_tier" ("reviewers_id");
CREATE INDEX "policies_tier_tool_id_3662ee40" ON "policies_tier" ("tool_id");
CREATE INDEX "policies_tool_connector_id_79a84102" ON "policies_tool" ("connector_id");
CREATE INDEX "approvals_note_action_id_b232344e" ON "approvals_note" ("action_id");
CREATE INDEX "approvals_note_author_id_5e66a5ac" ON "approvals_note" ("author_id");
CREATE INDEX "approvals_review_action_id_596416fc" ON "approvals_review" ("action_id");
CREATE INDEX "approvals_review_reviewer_id_f868cc8a" ON "approvals_review" ("reviewer_id");
CREATE INDEX "approvals_revision_action_id_438dfcbb" ON "approvals_revision" ("action_id");
CREATE INDEX "approvals_revision_editor_id_29c39039" ON "approvals_revision" ("editor_id");
CREATE INDEX "approvals_viewer_action_id_53d7c738" ON "approvals_viewer" ("action_id");
CREATE INDEX "approvals_viewer_user_id_b97b7b44" ON "approvals_viewer" ("user_id");
CREATE INDEX "reviews_of_person" ON "approvals_review" ("reviewer_id", "created_at");
CREATE INDEX "approvals_rereading_token_id_c83075d7" ON "approvals_rereading" ("token_id");
CREATE UNIQUE INDEX "one_action_per_key" ON "approvals_action" ("idempotency_key", "agent_id") WHERE NOT ("idempotency_key" = '');
CREATE INDEX "actions_of_agent" ON "approvals_action" ("agent_id", "created_at", "id");
CREATE INDEX "actions_of_run" ON "approvals_action" ("agent_id", "run");
CREATE INDEX "actions_by_status" ON "approvals_action" ("status", "created_at", "id");
CREATE INDEX "actions_by_time" ON "approvals_action" ("created_at", "id");
CREATE INDEX "actions_of_grant" ON "approvals_action" ("agent_id", "tool", "ended_at");
CREATE INDEX "counted_for_agent" ON "approvals_action" ("agent_id", "counted_at") WHERE "counted_at" IS NOT NULL;
CREATE INDEX "counted_overall" ON "approvals_action" ("counted_at") WHERE "counted_at" IS NOT NULL;
CREATE INDEX "actions_as_judged" ON "approvals_action" ("judged_at", "id") WHERE "judged_at" IS NOT NULL;
CREATE INDEX "decisions_on_tool" ON "approvals_action" ("tool", "decided_at") WHERE "decided_at" IS NOT NULL;
CREATE INDEX "actions_to_attend" ON "approvals_action" ("ended_at") WHERE "needs_attention";
CREATE INDEX "actions_once_alike" ON "approvals_action" ("first_fingerprint") WHERE "first_fingerprint" IS NOT NULL;
CREATE INDEX "actions_to_sweep" ON "approvals_action" ("wake_at") WHERE "wake_at" IS NOT NULL;
CREATE INDEX "actions_held" ON "approvals_action" ("held_by", "due_at") WHERE "held_by" IS NOT NULL;
CREATE INDEX "actions_to_erase" ON "approvals_action" ("ended_at", "id") WHERE ("ended_at" IS NOT NULL AND "erased_at" IS NULL);
CREATE INDEX "denials_alike" ON "approvals_action" ("fingerprint", "denied_at") WHERE "denied_at" IS NOT NULL;
CREATE INDEX "actions_due" ON "approvals_action" ("due_at") WHERE ("claim" IS NULL AND "due_at" IS NOT NULL AND "fetch_claim" IS NULL AND "held_by" IS NULL);
CREATE INDEX "actions_of_tool" ON "approvals_action" ("tool", "created_at", "id");
CREATE INDEX "actions_on_subject" ON "approvals_action" ("subject", "counted_at");
CREATE INDEX "actions_by_receipt" ON "approvals_action" ("receipt") WHERE "receipt" IS NOT NULL;
CREATE INDEX "counted_for_subject" ON "approvals_action" ("subject_key", "counted_at") WHERE "counted_at" IS NOT NULL;
CREATE INDEX "denials_of_subject" ON "approvals_action" ("subject_key", "denied_at") WHERE "denied_at" IS NOT NULL;
CREATE INDEX "denials_loosely_alike" ON "approvals_action" ("loose_fingerprint", "denied_at") WHERE "denied_at" IS NOT NULL;
CREATE INDEX "actions_once_loosely_alike" ON "approvals_action" ("first_loose_fingerprint") WHERE "first_loose_fingerprint" IS NOT NULL;
CREATE INDEX "unknown_outcomes" ON "approvals_action" ("tool", "subject_key") WHERE "status" = 'unknown';
CREATE INDEX "tally_of_agent" ON "approvals_tally" ("agent_id", "span", "starts_at") WHERE "subject_key" = '';
CREATE INDEX "actions_of_agent_by_status" ON "approvals_action" ("agent_id", "status", "updated_at", "tool", "has_large_arguments", "erased_at");
CREATE INDEX "reviewed_of_agent" ON "approvals_action" ("agent_id", "status", "reviewed") WHERE "reviewed";
CREATE INDEX "answered_to_agent" ON "approvals_action" ("agent_id", "tool", "ended_at", "attempts") WHERE ("attempts" > 0 AND "ended_at" IS NOT NULL);
CREATE INDEX "actions_alike" ON "approvals_action" ("fingerprint", ((CASE status WHEN 'unknown' THEN 'infinity' WHEN 'checking' THEN '-infinity' ELSE counted_at END)));
CREATE INDEX "actions_loosely_alike" ON "approvals_action" ("loose_fingerprint", ((CASE status WHEN 'unknown' THEN 'infinity' WHEN 'checking' THEN '-infinity' ELSE counted_at END))) WHERE "loose_fingerprint" IS NOT NULL;
CREATE INDEX "actions_of_token" ON "approvals_action" ("token_id", "created_at", "id") WHERE "token_id" IS NOT NULL;
CREATE INDEX "actions_of_token_by_status" ON "approvals_action" ("token_id", "status", "updated_at", "tool", "has_large_arguments", "erased_at") WHERE "token_id" IS NOT NULL;
CREATE INDEX "answered_to_token" ON "approvals_action" ("token_id", "tool", "ended_at", "attempts") WHERE ("attempts" > 0 AND "ended_at" IS NOT NULL AND "token_id" IS NOT NULL);
CREATE INDEX "rereadings_of_agent" ON "approvals_rereading" ("agent_id", "tool", "last_at");
CREATE INDEX "events_of_action" ON "audit_event" ("action_id", "seq");
CREATE INDEX "connectors_slot_connector_6c85aac9" ON "connectors_slot" ("connector");
CREATE INDEX "connectors_errand_connector_id_41325b2c" ON "connectors_errand" ("connector_id");
CREATE INDEX "core_cache_expires" ON "core_cache" ("expires");
CREATE INDEX "mfa_authenticator_user_id_0c3a50c0" ON "mfa_authenticator" ("user_id");
CREATE UNIQUE INDEX "unique_authenticator_type" ON "mfa_authenticator" ("user_id", "type") WHERE "type" IN ('totp', 'recovery_codes');
CREATE UNIQUE INDEX "monitoring_alert_agents_alert_id_agent_id_0fff0bc7_uniq" ON "monitoring_alert_agents" ("alert_id", "agent_id");
CREATE INDEX "monitoring_alert_agents_alert_id_16333006" ON "monitoring_alert_agents" ("alert_id");
CREATE INDEX "monitoring_alert_agents_agent_id_660ab014" ON "monitoring_alert_agents" ("agent_id");
CREATE INDEX "events_of_run" ON "monitoring_runevent" ("agent_id", "run", "id");
CREATE INDEX "run_events_by_time" ON "monitoring_runevent" ("agent_id", "created_at");
CREATE INDEX "alerts_by_state" ON "monitoring_alert" ("state", "raised_at");
CREATE INDEX "items_of_alert" ON "monitoring_alertitem" ("alert_id", "version");
CREATE INDEX "run_events_of_token" ON "monitoring_runevent" ("token_id") WHERE "token_id" IS NOT NULL;
CREATE UNIQUE INDEX "notifications_channel_groups_channel_id_group_id_e8e820f8_uniq" ON "notifications_channel_groups" ("channel_id", "group_id");
CREATE INDEX "notifications_channel_groups_channel_id_02c305ab" ON "notifications_channel_groups" ("channel_id");
CREATE INDEX "notifications_channel_groups_group_id_750c253a" ON "notifications_channel_groups" ("group_id");
CREATE INDEX "notifications_notice_due_at_4794bd07" ON "notifications_notice" ("due_at");
CREATE INDEX "notifications_slacklink_user_id_272fe005" ON "notifications_slacklink" ("user_id");
CREATE INDEX "notifications_channel_owner_id_2d6bce18" ON "notifications_channel" ("owner_id");
CREATE INDEX "notifications_delivery_created_at_108cd0b2" ON "notifications_delivery" ("created_at");
CREATE INDEX "notifications_delivery_channel_id_eac192a5" ON "notifications_delivery" ("channel_id");
CREATE INDEX "deliveries_by_state" ON "notifications_delivery" ("state", "due_at");
CREATE INDEX "deliveries_of_agent" ON "notifications_delivery" ("agent_id", "topic", "created_at");
CREATE INDEX "deliveries_on_show" ON "notifications_delivery" ("shown_action") WHERE "shown_action" IS NOT NULL;
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
CREATE UNIQUE INDEX "socialaccount_socialtoken_app_id_account_id_fca4e0ac_uniq" ON "socialaccount_socialtoken" ("app_id", "account_id");
CREATE INDEX "socialaccount_socialtoken_account_id_951f210e" ON "socialaccount_socialtoken" ("account_id");
CREATE INDEX "socialaccount_socialtoken_app_id_636a42d7" ON "socialaccount_socialtoken" ("app_id");
CREATE UNIQUE INDEX "socialaccount_socialaccount_provider_uid_fc810c6e_uniq" ON "socialaccount_socialaccount" ("provider", "uid");
CREATE INDEX "socialaccount_socialaccount_user_id_8146e70c" ON "socialaccount_socialaccount" ("user_id");
CREATE TRIGGER tally_insert AFTER INSERT ON approvals_action BEGIN 
        INSERT INTO approvals_tally (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed, actions, high, low) 
        SELECT CASE overall WHEN 1 THEN '' ELSE subject_key END, span, CASE span WHEN 60 THEN substr(counted_at, 1, 16) || ':00' ELSE substr(counted_at, 1, 13) || ':00:00' END,
               agent_id, tool, zone, CASE overall WHEN 1 THEN '' ELSE subject END, currency, reviewed,
               SUM(sign), SUM(sign * (COALESCE(amount, 0) >> 26)), SUM(sign * (COALESCE(amount, 0) & 67108863))
        FROM (SELECT 1 AS sign, NEW.counted_at AS counted_at, NEW.amount AS amount, NEW.subject AS subject, NEW.agent_id AS agent_id, NEW.tool AS tool, NEW.zone AS zone, NEW.subject_key AS subject_key, NEW.currency AS currency, NEW.reviewed AS reviewed) AS changed,
             (SELECT 60 AS span UNION ALL SELECT 3600) AS spans,
             (SELECT 0 AS overall UNION ALL SELECT 1) AS scopes
        WHERE counted_at IS NOT NULL AND (span = 3600 OR counted_at < '8999-01-01')
              AND (overall = 1 OR (subject <> '' AND subject_key <> ''))
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9
        HAVING SUM(sign) <> 0 OR SUM(sign * (COALESCE(amount, 0) >> 26)) <> 0 OR SUM(sign * (COALESCE(amount, 0) & 67108863)) <> 0
    
        ON CONFLICT (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed) DO UPDATE SET
            actions = approvals_tally.actions + excluded.actions,
            high = approvals_tally.high + excluded.high,
            low = approvals_tally.low + excluded.low
    ; END;
CREATE TRIGGER tally_update AFTER UPDATE ON approvals_action WHEN NEW.counted_at IS NOT OLD.counted_at OR NEW.amount IS NOT OLD.amount OR NEW.subject IS NOT OLD.subject OR NEW.agent_id IS NOT OLD.agent_id OR NEW.tool IS NOT OLD.tool OR NEW.zone IS NOT OLD.zone OR NEW.subject_key IS NOT OLD.subject_key OR NEW.currency IS NOT OLD.currency OR NEW.reviewed IS NOT OLD.reviewed BEGIN 
        INSERT INTO approvals_tally (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed, actions, high, low) 
        SELECT CASE overall WHEN 1 THEN '' ELSE subject_key END, span, CASE span WHEN 60 THEN substr(counted_at, 1, 16) || ':00' ELSE substr(counted_at, 1, 13) || ':00:00' END,
               agent_id, tool, zone, CASE overall WHEN 1 THEN '' ELSE subject END, currency, reviewed,
               SUM(sign), SUM(sign * (COALESCE(amount, 0) >> 26)), SUM(sign * (COALESCE(amount, 0) & 67108863))
        FROM (SELECT 1 AS sign, NEW.counted_at AS counted_at, NEW.amount AS amount, NEW.subject AS subject, NEW.agent_id AS agent_id, NEW.tool AS tool, NEW.zone AS zone, NEW.subject_key AS subject_key, NEW.currency AS currency, NEW.reviewed AS reviewed UNION ALL SELECT -1 AS sign, OLD.counted_at AS counted_at, OLD.amount AS amount, OLD.subject AS subject, OLD.agent_id AS agent_id, OLD.tool AS tool, OLD.zone AS zone, OLD.subject_key AS subject_key, OLD.currency AS currency, OLD.reviewed AS reviewed) AS changed,
             (SELECT 60 AS span UNION ALL SELECT 3600) AS spans,
             (SELECT 0 AS overall UNION ALL SELECT 1) AS scopes
        WHERE counted_at IS NOT NULL AND (span = 3600 OR counted_at < '8999-01-01')
              AND (overall = 1 OR (subject <> '' AND subject_key <> ''))
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9
        HAVING SUM(sign) <> 0 OR SUM(sign * (COALESCE(amount, 0) >> 26)) <> 0 OR SUM(sign * (COALESCE(amount, 0) & 67108863)) <> 0
    
        ON CONFLICT (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed) DO UPDATE SET
            actions = approvals_tally.actions + excluded.actions,
            high = approvals_tally.high + excluded.high,
            low = approvals_tally.low + excluded.low
    ; 
        DELETE FROM approvals_tally
        WHERE subject_key IN ('', OLD.subject_key) AND span IN (60, 3600) AND agent_id = OLD.agent_id AND actions <= 0
        AND starts_at IN (substr(OLD.counted_at, 1, 16) || ':00', substr(OLD.counted_at, 1, 13) || ':00:00')
    ; END;
CREATE TRIGGER tally_delete AFTER DELETE ON approvals_action BEGIN 
        INSERT INTO approvals_tally (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed, actions, high, low) 
        SELECT CASE overall WHEN 1 THEN '' ELSE subject_key END, span, CASE span WHEN 60 THEN substr(counted_at, 1, 16) || ':00' ELSE substr(counted_at, 1, 13) || ':00:00' END,
               agent_id, tool, zone, CASE overall WHEN 1 THEN '' ELSE subject END, currency, reviewed,
               SUM(sign), SUM(sign * (COALESCE(amount, 0) >> 26)), SUM(sign * (COALESCE(amount, 0) & 67108863))
        FROM (SELECT -1 AS sign, OLD.counted_at AS counted_at, OLD.amount AS amount, OLD.subject AS subject, OLD.agent_id AS agent_id, OLD.tool AS tool, OLD.zone AS zone, OLD.subject_key AS subject_key, OLD.currency AS currency, OLD.reviewed AS reviewed) AS changed,
             (SELECT 60 AS span UNION ALL SELECT 3600) AS spans,
             (SELECT 0 AS overall UNION ALL SELECT 1) AS scopes
        WHERE counted_at IS NOT NULL AND (span = 3600 OR counted_at < '8999-01-01')
              AND (overall = 1 OR (subject <> '' AND subject_key <> ''))
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9
        HAVING SUM(sign) <> 0 OR SUM(sign * (COALESCE(amount, 0) >> 26)) <> 0 OR SUM(sign * (COALESCE(amount, 0) & 67108863)) <> 0
    
        ON CONFLICT (subject_key, span, starts_at, agent_id, tool, zone, subject, currency, reviewed) DO UPDATE SET
            actions = approvals_tally.actions + excluded.actions,
            high = approvals_tally.high + excluded.high,
            low = approvals_tally.low + excluded.low
    ; 
        DELETE FROM approvals_tally
        WHERE subject_key IN ('', OLD.subject_key) AND span IN (60, 3600) AND agent_id = OLD.agent_id AND actions <= 0
        AND starts_at IN (substr(OLD.counted_at, 1, 16) || ':00', substr(OLD.counted_at, 1, 13) || ':00:00')
    ; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',74);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('agents_halt',1);
INSERT INTO "sqlite_sequence" VALUES('agents_agent',5);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',59);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',236);
INSERT INTO "sqlite_sequence" VALUES('auth_group',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user',6);
INSERT INTO "sqlite_sequence" VALUES('policies_tier',11);
INSERT INTO "sqlite_sequence" VALUES('policies_tool',7);
INSERT INTO "sqlite_sequence" VALUES('approvals_revision',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_viewer',0);
INSERT INTO "sqlite_sequence" VALUES('approvals_rereading',0);
INSERT INTO "sqlite_sequence" VALUES('connectors_connector',2);
INSERT INTO "sqlite_sequence" VALUES('connectors_breaker',1);
INSERT INTO "sqlite_sequence" VALUES('mfa_authenticator',2);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel',2);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialapp',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialtoken',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialaccount',0);
INSERT INTO "sqlite_sequence" VALUES('core_keyrecord',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',6);
INSERT INTO "sqlite_sequence" VALUES('audit_event',90);
INSERT INTO "sqlite_sequence" VALUES('policies_fileitem',13);
INSERT INTO "sqlite_sequence" VALUES('policies_rule',2);
INSERT INTO "sqlite_sequence" VALUES('policies_grant',6);
INSERT INTO "sqlite_sequence" VALUES('connectors_credential',1);
INSERT INTO "sqlite_sequence" VALUES('policies_limit',1);
INSERT INTO "sqlite_sequence" VALUES('policies_mask',3);
INSERT INTO "sqlite_sequence" VALUES('agents_key',3);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_searchentry',31);
INSERT INTO "sqlite_sequence" VALUES('approvals_review',7);
INSERT INTO "sqlite_sequence" VALUES('agents_token',2);
INSERT INTO "sqlite_sequence" VALUES('monitoring_runevent',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_note',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_progress',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_memory',3);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alertitem',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert_agents',1);
INSERT INTO "sqlite_sequence" VALUES('agents_modechange',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel_groups',1);
COMMIT;
