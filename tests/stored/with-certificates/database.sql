BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "agents_agent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "zone" varchar(64) NOT NULL, "context" varchar(8) NOT NULL, "mode" varchar(16) NOT NULL, "active" bool NOT NULL, "created_at" datetime NOT NULL, "rate_started" real NOT NULL, "rate_used" integer unsigned NOT NULL CHECK ("rate_used" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "bytes_fetched" bigint unsigned NOT NULL CHECK ("bytes_fetched" >= 0), "bytes_sent" bigint unsigned NOT NULL CHECK ("bytes_sent" >= 0), "bytes_started" real NOT NULL);
INSERT INTO "agents_agent" VALUES(1,'bot','','default','agent','normal',1,'2027-01-02 15:03:30.246307',1.79890221103313589093e+09,22,3,1800,1253,1.79890221103313589093e+09);
INSERT INTO "agents_agent" VALUES(2,'new-bot','','default','agent','normal',1,'2027-01-02 15:03:30.246354',0.0,0,NULL,0,0,0.0);
INSERT INTO "agents_agent" VALUES(3,'other-bot','','default','agent','supervised',1,'2027-01-02 15:03:30.246383',1.798902211758852005e+09,1,NULL,0,48,1.798902211758852005e+09);
INSERT INTO "agents_agent" VALUES(6,'chat-bot','','default','token','normal',1,'2027-01-02 15:03:32.205017',1.79890221226509189602e+09,6,NULL,1237,415,1.79890221226509189602e+09);
CREATE TABLE "agents_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "scope" varchar(8) NOT NULL, "name" varchar(64) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "lifted_at" datetime NULL, "lift_reason" text NOT NULL, "lifted_by" varchar(32) NOT NULL);
INSERT INTO "agents_halt" VALUES(1,'agent','other-bot','A sample halt.','cli','2027-01-02 15:03:32.766070',NULL,'','');
CREATE TABLE "agents_key" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(24) NOT NULL UNIQUE, "hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "last_used_at" datetime NULL, "expires_at" datetime NULL, "revoked_at" datetime NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "suspended_at" datetime NULL);
INSERT INTO "agents_key" VALUES(1,'skey_2542c17a03','561d279d31bd84c83456e69f73e9bbda4aca2b69944a5acb156ca4adf1dc9b54','2027-01-02 15:03:30.315045','2027-01-02 15:03:31.029853',NULL,NULL,1,NULL);
INSERT INTO "agents_key" VALUES(2,'skey_10875e5151','9647f1917aabd1260c1c532ab745b253c4d0b5d5725b90988eeca0470e6a1087','2027-01-02 15:03:30.317201','2027-01-02 15:03:31.756726',NULL,NULL,3,NULL);
INSERT INTO "agents_key" VALUES(3,'skey_106ddf5068','0093abe657e4f845ad26a7134e86e2c1f4687afd40e7184fa0e02a4e703ca31e','2027-01-02 15:03:32.245424','2027-01-02 15:03:32.263939',NULL,NULL,6,NULL);
INSERT INTO "agents_key" VALUES(4,'skey_30179ebe3e','f1ea8f68232c609176d1f6f595c03a22483d00434042447d8b5705ffb5d063c5','2027-01-02 15:03:32.761341',NULL,NULL,'2027-01-02 15:03:32.762856',2,NULL);
CREATE TABLE "agents_modechange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_modechange" VALUES(1,'supervised','A sample supervision.','cli','2027-01-02 15:03:32.758989',3);
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hash" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "arguments" text NOT NULL, "run" text NOT NULL, "max_uses" integer unsigned NULL CHECK ("max_uses" >= 0), "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "kept_at" datetime NULL, "uses" integer unsigned NULL CHECK ("uses" >= 0));
INSERT INTO "agents_token" VALUES(1,'b3dea55ecb3a9d3a0a0dd4995e403c601f1448089245b65c534137edee446c77','["refund"]','{}','',3,'2027-01-02 15:03:31.612490','2027-01-02 15:13:31.612490',1,NULL,1);
INSERT INTO "agents_token" VALUES(2,'0953704e6040cfb48978b9707463705845aa79febfe94ce33d1844de374e57d9','["get_order","write_to"]','{}','',NULL,'2027-01-02 15:03:32.265092','2027-01-02 15:13:32.265092',3,NULL,NULL);
CREATE TABLE "agents_usermessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "salt" varchar(32) NOT NULL, "text" text NOT NULL, "token_id" bigint NOT NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_usermessage" VALUES(1,'2027-01-02 15:03:32.265092',2,'4f6f55787cc0caee9b83547d44d31529','Write to ben@mail.example. Zoë said "non" \ 	
\N   %s 𝄞 ',2);
CREATE TABLE "agents_zone" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "accepts_from" text NOT NULL);
CREATE TABLE "approvals_action" ("id" char(32) NOT NULL PRIMARY KEY, "zone" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "effect" varchar(8) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "first_fingerprint" varchar(64) NULL, "facts" text NOT NULL, "reason" text NOT NULL, "run" varchar(200) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "definition" varchar(64) NOT NULL, "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "idempotency_key" varchar(255) NOT NULL, "request_digest" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "trace" text NOT NULL, "judged_at" datetime NULL, "supervised" bool NOT NULL, "requirements" text NOT NULL, "reviewed" bool NOT NULL, "delay" bigint NOT NULL, "status" varchar(16) NOT NULL, "reasons" text NOT NULL, "comment" text NOT NULL, "expires_at" datetime NOT NULL, "updated_at" datetime NOT NULL, "ended_at" datetime NULL, "denied_at" datetime NULL, "lifted_at" datetime NULL, "decided_at" datetime NULL, "needs_attention" bool NOT NULL, "counted_at" datetime NULL, "wake_at" datetime NULL, "due_at" datetime NULL, "fetch_claim" char(32) NULL, "fetches" smallint unsigned NOT NULL CHECK ("fetches" >= 0), "fact_report" text NOT NULL, "claim" char(32) NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "last_attempt_at" datetime NULL, "may_have_run" bool NOT NULL, "first_sent_at" datetime NULL, "result" text NULL, "error" text NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED, "held_by" varchar(64) NULL, "looks" smallint unsigned NOT NULL CHECK ("looks" >= 0), "whole_result" text NULL, "erased_at" datetime NULL, "receipt" varchar(255) NULL, "step" varchar(8) NULL, "subject_key" varchar(320) NOT NULL, "retry_of_id" char(32) NULL UNIQUE REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "loose_fingerprint" varchar(64) NULL, "first_loose_fingerprint" varchar(64) NULL, "has_large_arguments" bool NULL);
INSERT INTO "approvals_action" VALUES('249295db45ab46ea802e5a9179580e78','default','send_message','write','{"to":"a@example.com","text":"Nobody will decide this."}','02b4dd4f62291792f41115bedd8b8cbc7fb82a535ef74322772e918296518d03',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','a8151c2dcb4facd36a75406cd743b468','fcda60bedf507f2fb6fb4f879747ba5f478867dcddc0384ada6cbed374b0c85b','','','2027-01-02 13:03:30.664306','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 13:03:30.664306',0,'[{"group":"reviewers","approvals":1}]',1,0,'expired','[{"code":"expired","message":"Nobody decided it in time."}]','','2027-01-02 14:03:30.664306','2027-01-02 15:03:31.009929','2027-01-02 15:03:31.009929',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"expired","message":"Nobody decided it in time."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('d7199a07b82a447dbdcdd5a6c91f3fb7','default','refund','write','{"customer_id":"c-1","amount":500,"notify":true}','164059462e7f0505250de3eade330be3338785183c4e8acbf2c6d8e20152924d',NULL,'{}','Zoë said "non" \ 	
\N   %s 𝄞 ','run-1','["Refund ","USD 5.00"," to ","c-1",""]',500,'USD','customer','c-1',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','0881a69c61bb2d6dcf1fc2e30f70607c','e5383e6bb381745567f7d0724118b52a227e84ebc3169978c4e6cd258cfb389b','first','2cbc33ff2661cb0c8c71653cfca628f1de2a100845184142c4a3dcaff2aed651','2027-01-02 15:03:31.033451','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 5.00, is in the band up to USD 100.00.","figures":{"total":500,"currency":"USD"}}]','2027-01-02 15:03:31.033451',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 15:03:31.033451','2027-01-02 15:03:31.064113','2027-01-02 15:03:31.064113',NULL,NULL,NULL,0,'2027-01-02 15:03:31.038600',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.038600',0,'2027-01-02 15:03:31.038600','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c1',NULL,'bff3cac74e91a99786daf01bfcca728beb205e8a0bdb85979f00fe30165b8e0a',NULL,0);
INSERT INTO "approvals_action" VALUES('da4a392a8c6844adb2b46b50b783c0b4','default','send_message','write','{"to":"a@example.com","extra":{"z":9007199254740991,"a":[0.1,1e-07,null],"":"Zoë said \"non\" \\ \t\r\n\\N   %s 𝄞 "}}','546560e665eec7c62b6c6f1df137b27510d4e99f80aacc2cc6e944ad742aa3f3',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','2397cbf0df1d00948544b170d8d5631a','ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59','','','2027-01-02 15:03:31.084795','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 15:03:31.084795',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 16:03:31.112123','2027-01-02 15:03:31.158582','2027-01-02 15:03:31.158582',NULL,NULL,'2027-01-02 15:03:31.112123',0,'2027-01-02 15:03:31.152195',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.152195',0,'2027-01-02 15:03:31.152195','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('51a2e82d20954616b1a1048994f3f053','default','refund','write','{"customer_id":"c-2","amount":40000,"notify":true}','c4d051b13216f37c5196f2386f7767c9d51e165fe4dcb15226f28f0cf41e74a3','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','{}','','','["Refund ","USD 400.00"," to ","c-2",""]',40000,'USD','customer','c-2',2,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','fe15d1b93b9b413ff050459014b9a289','46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172','','','2027-01-02 15:03:31.179400','[{"code":"tier","outcome":"review","explanation":"The amount, USD 400.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":40000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 15:03:31.179400',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2036-12-30 15:03:31.190607','2027-01-02 15:03:31.208301','2027-01-02 15:03:31.208301',NULL,NULL,'2027-01-02 15:03:31.190607',0,'2027-01-02 15:03:31.202623',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.202623',0,'2027-01-02 15:03:31.202623','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c2',NULL,'42b851dc72489939916ccd875835704599ee15df79eb9f4d82cb3738d80f0efa','70e1af055c12ee8fb7145783f2dd91bc074f1bbcdacb1aa5473c075dd8c2be8d',0);
INSERT INTO "approvals_action" VALUES('1d1709666dc44d398e6c941d31336d24','default','refund','write','{"customer_id":"c-3","amount":46000,"notify":true}','63dd0fa219dd850c724003e6cc2900ebc9acf8ec8f04f5d8127d18e45dde4d1b',NULL,'{}','','','["Refund ","USD 460.00"," to ","c-3",""]',46000,'USD','customer','c-3',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','74644675805a5d8a030fc5f3968ecc85','d324e93d95601e19b9744ca88f1062f83edcf8954bcf718aa77f3208fe8771ab','','','2027-01-02 15:03:31.228529','[{"code":"tier","outcome":"review","explanation":"The amount, USD 460.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":46000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 15:03:31.228529',0,'[{"group":"reviewers","approvals":1}]',1,0,'denied','[{"code":"denied","message":"A reviewer denied it. Sending it again will not help."}]','Not owed.','2036-12-30 15:03:31.228529','2027-01-02 15:03:31.236470','2027-01-02 15:03:31.236470','2027-01-02 15:03:31.236470',NULL,'2027-01-02 15:03:31.236470',0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c3',NULL,'2d6ba2cef17d76cf0b4b062c5b812e14641a6c7dfbe138a45f3f9422933bb090',NULL,0);
INSERT INTO "approvals_action" VALUES('91970415bfa4495698b8ef451d5835bc','default','refund','write','{"customer_id":"c-4","amount":600,"notify":true}','1ea3bfca245b37eb327e6cd11046c0d8390f56ffde013cdfc4f7143953983bfe',NULL,'{}','','','["Refund ","USD 6.00"," to ","c-4",""]',600,'USD','customer','c-4',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','821f2b1e7436d41f0433f2a7b8204258','c44616893c54d07ae76461166284e201a9e6e300e92d30d8099dcddbcc138065','','','2027-01-02 15:03:31.262102','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 6.00, is in the band up to USD 100.00.","figures":{"total":600,"currency":"USD"}}]','2027-01-02 15:03:31.262102',0,'[]',0,0,'failed','[{"code":"receiver-error","message":"The receiver answered 422."}]','','2036-12-30 15:03:31.262102','2027-01-02 15:03:31.269643','2027-01-02 15:03:31.269643',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.265944',0,'2027-01-02 15:03:31.265944','{"status":422,"body":{"error":"No such customer."}}','{"code":"receiver-error","message":"The receiver answered 422."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c4',NULL,'0b2a58b346f64d14a982e3dbe5f884c3e4c82e5a9ce0c702074825b590ea1c42',NULL,0);
INSERT INTO "approvals_action" VALUES('54481c1422db488dab4dedb527c93bbb','default','send_message','write','{"to":"a@example.com","text":"The reply to this is lost."}','2e8381c038eeb6cc5c2e2daa524c220fed153c1d68febfbe1c94d637aa7d902f',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','0533eee2cd35627d067e58568ed09a4b','d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56','','','2027-01-02 15:03:31.289626','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 15:03:31.289626',0,'[{"group":"reviewers","approvals":1}]',1,0,'unknown','[{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}]','','2027-01-02 16:03:31.297405','2027-01-02 15:03:31.311101','2027-01-02 15:03:31.311101',NULL,NULL,'2027-01-02 15:03:31.297405',1,'2027-01-02 15:03:31.306285',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.306285',1,'2027-01-02 15:03:31.306285',NULL,'{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('d480c9eeb76c4f73be85ca6f8ea30538','default','send_message','write','{"to":"a@example.com","text":"This is settled."}','cdbe7e21dad95d64f6f01575c4addb41974a86c0910732875b9932cb4a5544d4',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','2330003ccb3029e57092a313ec315ed2','68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe','','','2027-01-02 15:03:31.336260','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 15:03:31.336260',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"settled","message":"A person checked: it took effect."}]','','2027-01-02 16:03:31.343749','2027-01-02 15:03:31.364330','2027-01-02 15:03:31.356975',NULL,NULL,'2027-01-02 15:03:31.343749',0,'2027-01-02 15:03:31.352437',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.352437',1,'2027-01-02 15:03:31.352437',NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('f76bffc6c13d45ea82e1152b9106c591','default','refund','write','{"customer_id":"c-5","amount":47000,"notify":true}','af26bcfef30a995934c112e5bfa755a6f25e39e5c9674bd7c67cd21852f4237c',NULL,'{}','','','["Refund ","USD 470.00"," to ","c-5",""]',47000,'USD','customer','c-5',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','deadf77732eb11e088eff66ba2ea2141','873ddfba1ea3b914c4d5b5afbbabddbd1f306a5acc866920012daab4f580aef1','','','2027-01-02 15:03:31.530949','[{"code":"tier","outcome":"review","explanation":"The amount, USD 470.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":47000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 15:03:31.530949',0,'[{"group":"reviewers","approvals":1}]',1,0,'cancelled','[{"code":"cancelled","message":"The agent cancelled it."}]','','2036-12-30 15:03:31.530949','2027-01-02 15:03:31.551826','2027-01-02 15:03:31.551826',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"cancelled","message":"The agent cancelled it."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c5',NULL,'d5305314ed9e8a2a8d4f03633df5148123d4418b6b95875c87a975fc23ff3a06',NULL,0);
INSERT INTO "approvals_action" VALUES('2075e0141207473e9cac4e750ef7d2cd','default','cancel_order','write','{"order_id":"o-1"}','b2e6b3b235487eb169efcf4e0890acb607c81902b5d05fbed13dd46d04caa82e',NULL,'{"order":{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}}','','','["Cancel ","o-1"," of ","c-9",", worth ","USD 12.50",""]',1250,'USD','customer','c-9',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','69e662320858208741b925fd0cbc0ffc','fbc96030024f76a636226efb83fd6c88cbd6d5b827eec730a4003d49b2ef6c08','','','2027-01-02 15:03:31.574702','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 12.50, is in the band up to USD 100.00.","figures":{"total":1250,"currency":"USD"}}]','2027-01-02 15:03:31.582605',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2027-01-02 16:03:31.582605','2027-01-02 15:03:31.592904','2027-01-02 15:03:31.592904',NULL,NULL,NULL,0,'2027-01-02 15:03:31.589444',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.589444',0,'2027-01-02 15:03:31.589444','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c9',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('9f49455d262e49479a3d8a47d9ab109f','default','refund','write','{"customer_id":"c-6","amount":700,"notify":true}','54aa360d2c8380ff284691f88596fed2200c2eef7c12f391eb08f9f6fed32f50',NULL,'{}','','','["Refund ","USD 7.00"," to ","c-6",""]',700,'USD','customer','c-6',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','7949b5b544288c72093aefadd0784932','5513837e2afc64dba6248ad16aba1b39fbd9c0df345b3a63e76d96b28534fca7','','','2027-01-02 15:03:31.632444','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 7.00, is in the band up to USD 100.00.","figures":{"total":700,"currency":"USD"}}]','2027-01-02 15:03:31.632444',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 15:03:31.632444','2027-01-02 15:03:31.639025','2027-01-02 15:03:31.639025',NULL,NULL,NULL,0,'2027-01-02 15:03:31.636003',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.636003',0,'2027-01-02 15:03:31.636003','{"status":200,"body":{"ok":true}}',NULL,1,1,2,1,NULL,0,NULL,NULL,NULL,NULL,'customer:c6',NULL,'34573fe279d7497b3a8b14c1afad02693f8ca573e96f7052c2ef219f7b4ee6ad',NULL,0);
INSERT INTO "approvals_action" VALUES('54281dba1836418d8ab739701ad09fb2','default','refund','write','{}','',NULL,'{}','','','["Erased action"]',800,'USD','customer','',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','','30809f872915e1ea73202b9d979a2ee3093077a88504ea500cce2520dc1c7778','','','2027-01-02 15:03:31.658100','[]','2027-01-02 15:03:31.658100',0,'[]',0,0,'succeeded','[{"code":"erased","message":"Its content was erased. Its status still says what became of it."}]','','2036-12-30 15:03:31.658100','2027-01-02 15:03:31.663961','2027-01-02 15:03:31.663961',NULL,NULL,NULL,0,'2027-01-02 15:03:31.661095',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.661095',0,'2027-01-02 15:03:31.661095',NULL,NULL,1,1,2,NULL,NULL,0,NULL,'2027-01-02 15:03:31.707297',NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('6447e2c1f0754d42bc361e6d21854e87','default','refund','write','{"customer_id":"c-7","amount":900,"notify":true}','2e82c48e517d6e79d8bb202b9044e6cff9ae7ae8fa0a21ab2adaadf196476fd7',NULL,'{}','','','["Refund ","USD 9.00"," to ","c-7",""]',900,'USD','customer','c-7',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','dd064cec71d56293441a1c8a71747918','7748f8b41756f32a9f3e417409a706abaaa09ad8bb179b1a044957b3175822c1','','','2027-01-02 15:03:31.758974','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 9.00, is in the band up to USD 100.00.","figures":{"total":900,"currency":"USD"}}]','2027-01-02 15:03:31.758974',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 15:03:31.758974','2027-01-02 15:03:31.767801','2027-01-02 15:03:31.767801',NULL,NULL,NULL,0,'2027-01-02 15:03:31.763896',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.763896',0,'2027-01-02 15:03:31.763896','{"status":200,"body":{"ok":true}}',NULL,3,2,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c7',NULL,'6fda8d3fdc333931dd8893c73e88f23b506011659aba8721c92e553de1807497',NULL,0);
INSERT INTO "approvals_action" VALUES('ea8fea870dc24fa8a5e1b4068a91293d','default','refund','write','{"customer_id":"c-10","amount":1000,"notify":true}','1764131f5b141e583151f528e6b1180ec8ae2b4bd09b1ac3775e6642b416595c',NULL,'{}','','','["Refund ","USD 10.00"," to ","c-10",""]',1000,'USD','customer','c-10',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','e4cb5f8b32a4d12373240a6614d748f4','cfd5f8476328359032d9aff50781968f03ccade366bfc84b30de26994e890dea','','','2027-01-02 15:03:31.806792','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 10.00, is in the band up to USD 100.00.","figures":{"total":1000,"currency":"USD"}}]','2027-01-02 15:03:31.806792',0,'[]',0,0,'failed','[{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}]','It bounced.','2036-12-30 15:03:31.806792','2027-01-02 15:03:31.820138','2027-01-02 15:03:31.813816',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.810605',0,'2027-01-02 15:03:31.810605','{"status":200,"body":{"ok":true}}','{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c10',NULL,'b1d10f7f5206fd2966cbaee9ca3bd8ba10bdcfa08bce0bc193f1243daa6320e8',NULL,0);
INSERT INTO "approvals_action" VALUES('b886eb2593c5431ca4c2804bcf34cd55','default','pay','write','{"customer_id":"C.011","amount":1100,"notify":true}','b5481492a9b8f34f44cc23e9de1930ba25a094ea267b65dcefd6b11c31014db7',NULL,'{}','','','["Refund ","USD 11.00"," to ","C.011",""]',1100,'USD','customer','c.011',1,'ec726bcd753014df41914eebe3827f82f79149bbd83bbe0b13062585be01f2bb','d5df52ebf01755ec87598ead61f7f431','02e463b54f40deaf3de789fcd786dd39f5c6ef9361e7dcdf5d4da7484664e37f','','','2027-01-02 15:03:31.937227','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 11.00, is in the band up to USD 100.00.","figures":{"total":1100,"currency":"USD"}}]','2027-01-02 15:03:31.937227',0,'[]',0,0,'running','[{"code":"awaiting-receiver","message":"The receiver has it, and has not yet said whether it went through."}]','','2036-12-30 15:03:31.944843','2027-01-02 15:03:31.944843',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 15:03:31.944843','2035-03-21 15:03:31.944843',NULL,0,'{}',NULL,1,'2027-01-02 15:03:31.941349',1,'2027-01-02 15:03:31.941349','{"status":201,"body":{"id":"re_sample","status":"PROCESSING"}}',NULL,1,1,4,NULL,NULL,0,NULL,NULL,'re_sample','confirm','customer:c11',NULL,'752b55b60b696a40a4422596c0423b677afa743c9b485dd506dd4b52f4c9e1b5',NULL,0);
INSERT INTO "approvals_action" VALUES('35015891ecb84e3ba411af23a486f4d0','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','fc7a26483f947ac66de937d38571eec2','f605ff87b8d2edce6dc2b682290efd716508e681fdd9a72f0ec99e724ecc03d1','','','2027-01-02 15:03:32.286832','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 15:03:32.286832',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 15:03:32.286832','2027-01-02 15:03:32.294958','2027-01-02 15:03:32.294958',NULL,NULL,NULL,0,'2027-01-02 15:03:32.291458',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:32.291458',0,'2027-01-02 15:03:32.291458','{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}',NULL,6,3,9,2,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('d32073d58c9845c58ebd36feb59f2b7e','default','write_to','write','{"to":"ana@mail.example","text":"A sample text, long enough to be prose."}','e3b511e16e003f90f8a981a1fd795e323a01a08ea62ce4b51378b80da30a53be',NULL,'{}','','','["Write to ","ana@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','a2e098527afc43fcd35dc6fade10ba2d','72c134dfc4afbc9ef9fe11c75eed908ccbeb228cea53ae67959576f986bb3a76','','','2027-01-02 15:03:32.316082','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from list payees.","figures":{"path":"to","is_text":false,"origins":[{"name":"list:payees"}]}}]','2027-01-02 15:03:32.316082',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 16:03:32.316082','2027-01-02 15:03:32.323414','2027-01-02 15:03:32.323414',NULL,NULL,NULL,0,'2027-01-02 15:03:32.320334',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:32.320334',0,'2027-01-02 15:03:32.320334','{"status":200,"body":{"ok":true}}',NULL,6,3,9,2,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('d4a5eef1c4b945318e271b1af51ceb13','default','write_to','write','{"to":"ben@mail.example","text":"A sample text, long enough to be prose."}','165ed33717e8326a08f7fb3be6a15abf0b9637d8161bf56ffbac1ad744844af6',NULL,'{}','','','["Write to ","ben@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','5fe7297ca73b8d87f7c9c33fe479a6a1','87015ab6c7964c86a0154315113a0b8dbf66f5b4400ba78f84231ab8b2ffc6ac','','','2027-01-02 15:03:32.344592','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from the user''s request.","figures":{"path":"to","is_text":false,"origins":[{"name":"request"}]}}]','2027-01-02 15:03:32.344592',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 16:03:32.344592','2027-01-02 15:03:32.350996','2027-01-02 15:03:32.350996',NULL,NULL,NULL,0,'2027-01-02 15:03:32.348291',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:32.348291',0,'2027-01-02 15:03:32.348291','{"status":200,"body":{"ok":true}}',NULL,6,3,9,2,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('3e2cd101f83c4406a6e3760915e4f89c','default','write_to','write','{"to":"c-9","text":"A sample text, long enough to be prose."}','a460957f6faf2541f43f3019fc736ba9def40cf985c04e10e3fd22554f233f33',NULL,'{}','','','["Write to ","c-9",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','4d610257101d68a0513c1cdd73b80fff','7a40bada0fd59a64d2aeb6a54af1e990d796ec727661aed15286ec56b1ab27ce','','','2027-01-02 15:03:32.370290','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from a trusted record.","figures":{"path":"to","is_text":false,"origins":[{"name":"record","tool":"get_order","path":"body.customer","action":"35015891-ecb8-4e3b-a411-af23a486f4d0"}]}}]','2027-01-02 15:03:32.370290',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 16:03:32.370290','2027-01-02 15:03:32.376575','2027-01-02 15:03:32.376575',NULL,NULL,NULL,0,'2027-01-02 15:03:32.373984',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:32.373984',0,'2027-01-02 15:03:32.373984','{"status":200,"body":{"ok":true}}',NULL,6,3,9,2,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('19adc38dfc804e92b4649644639a53c5','default','write_to','write','{"to":"cleo@mail.example"}','97496f433316eecd8507b31ba08e5164a688625c18412f88eebfd9239f9cd57f',NULL,'{}','','','["Write to ","cleo@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','d8dca597a9d66b2c36e2efe95ee63f4c','a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e','','','2027-01-02 15:03:32.395992','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":"review","explanation":"Argument to did not come from the user''s request, a trusted record, an earlier approval or list payees.","figures":{"path":"to","is_text":false,"origins":[null]},"group":"reviewers","approvals":1}]','2027-01-02 15:03:32.395992',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 16:03:32.405235','2027-01-02 15:03:32.420189','2027-01-02 15:03:32.420189',NULL,NULL,'2027-01-02 15:03:32.405235',0,'2027-01-02 15:03:32.415423',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 15:03:32.415423',0,'2027-01-02 15:03:32.415423','{"status":200,"body":{"ok":true}}',NULL,6,3,9,2,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('a819885445b34e5db2d3037eeb724e76','default','refund','write','{"customer_id":"c-8","amount":48000,"notify":true}','f119fdb57a2d7cef4ed21ca10f0092bb031b080f98bd90adc105aed830ff71c8',NULL,'{}','Broken on arrival.','','["Refund ","USD 480.00"," to ","c-8",""]',48000,'USD','customer','c-8',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','6ec8f2df07d99bf79327b1b1929cfeb5','a1ff897fdfe21df2be7df70948f490219537a6efd978828c5cd73cfa66ea573b','','','2027-01-02 15:03:32.577034','[{"code":"tier","outcome":"review","explanation":"The amount, USD 480.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":48000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 15:03:32.577034',0,'[{"group":"reviewers","approvals":1}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 15:03:32.577034','2027-01-02 15:03:32.577034',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 15:03:32.577034',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c8',NULL,'e3b94a5797c74fe6c7f897a47656865b74b508025eefca7c736da6cdbcc9b574',NULL,0);
INSERT INTO "approvals_action" VALUES('b203e222bbb34350823e7d66255f5e0e','default','refund','write','{"customer_id":"c-half","amount":500000,"notify":true}','2c267e330be408a07e49bc6e3ad2cc729723d87bc83d26ebd9d8ee837f30a07c',NULL,'{}','','','["Refund ","USD 5,000.00"," to ","c-half",""]',500000,'USD','customer','c-half',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','ec2a867a16ce3785d219c6b35b635825','fb7de710a60edd36e64bf9c67a8bd2de4a8c9bbecf86bd377353ff5b69184981','','','2027-01-02 15:03:32.608624','[{"code":"tier","outcome":"review","explanation":"The amount, USD 5,000.00, is in the band above USD 1,000.00 and up to USD 10,000.00.","figures":{"total":500000,"currency":"USD"},"group":"finance","approvals":2}]','2027-01-02 15:03:32.608624',0,'[{"group":"finance","approvals":2}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 15:03:32.608624','2027-01-02 15:03:32.618331',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 15:03:32.608624',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:chalf',NULL,'76284b1615a6ee68cbe2185a95a80037cdebb463d662e1e49fe40391d7c4e8f9',NULL,0);
INSERT INTO "approvals_action" VALUES('26ad6cbb4ce546d18146373ea8e6fc27','default','refund','write','{"customer_id":"c-slow","amount":300,"notify":true}','3811cfb8f9a5e9b3cda81649909c3194ae46891c3f68c466837ba771a33a50b9',NULL,'{}','','','["Refund ","USD 3.00"," to ","c-slow",""]',300,'USD','customer','c-slow',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','db616bb8a0dbf2ad1b19628fb6a780b5','a7fc67dc5df153212559631adb65fdbd991842c5ab8b045a45e7e3939fd2f840','','','2027-01-02 15:03:32.644794','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 3.00, is in the band up to USD 100.00.","figures":{"total":300,"currency":"USD"}},{"code":"rule","outcome":"allow","explanation":"Rule cool matches.","name":"cool"}]','2027-01-02 15:03:32.644794',0,'[]',0,259200000000000,'approved','[{"code":"tier","message":"Allowed by policy."},{"code":"rule","message":"Allowed by policy."}]','','2045-03-18 15:03:32.644794','2027-01-02 15:03:32.644794',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2045-03-18 15:03:32.644794','2035-03-21 15:03:32.644794',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,'call','customer:cslow',NULL,'10d3c5905453cf1dbb5dfc1b498c0c5cd49ad4d9ad10db9c72573bae26f79484',NULL,0);
INSERT INTO "approvals_action" VALUES('858134cfaa9e495eab44e0ef23959f44','default','send_message','write','{"to":"a@example.com","text":"Its worker died."}','a601025be226262c2763fd26a276f1124c6ae2482ed92bfddae7de956f4db000',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','7d29eb26dd3fc68b645cf68f031aecfc','9a29afc19a0eaf76e3111e0fefc4bef342178f2f78bfc1b654ea4a78ec12cc10','','','2027-01-02 15:03:32.669676','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 15:03:32.669676',0,'[{"group":"reviewers","approvals":1}]',1,0,'running','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 16:03:32.678695','2027-01-02 15:03:32.688284',NULL,NULL,NULL,'2027-01-02 15:03:32.678695',0,'9000-01-01 00:00:00','2027-01-02 15:04:12.688284','2027-01-02 15:03:32.678695',NULL,0,'{}','81ec0866b6804ea29950e057445eb105',1,'2027-01-02 15:03:32.688284',0,'2027-01-02 15:03:32.688284',NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('674b07db39ac429699a4756f6f4dc4f6','default','cancel_order','write','{"order_id":"o-2"}','85c3cb24768a36a172e71c73a609bcd3a38ea58191c9dac94b1bc23ac6b5741f',NULL,'{}','','','["Cancel ","o-2"," of ","…",", worth ","…",""]',NULL,'','','',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','b06751e2d0fde6ba1c125f0931bb151e','31a6a4e2c4d7e20e24b9078d0865859cab376ca1a236da60eb39815cf8c972a7','','','2027-01-02 15:03:32.711083','[]',NULL,0,'[]',0,0,'checking','[{"code":"checking","message":"It is being checked. Wait for it."}]','','2027-01-02 16:03:32.711083','2027-01-02 15:03:32.711083',NULL,NULL,NULL,NULL,0,NULL,'2027-01-02 16:03:32.711083','2027-01-02 15:03:32.711083',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,'facts','',NULL,NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('d32cabecc9844d21b84146b89dca082b','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','726b8845e3964ad4724222e105c32925','cae8d7c3b28c6a6ca8151f83a08d8df913a3c1c50e0d3fba86a5ed0917fe45c6','','','2027-01-02 15:03:32.732727','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 15:03:32.732727',0,'[]',0,0,'approved','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 15:03:32.732727','2027-01-02 15:03:32.732727',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2027-01-03 15:03:32.732727','2027-01-02 15:03:32.732727',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,11,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
CREATE TABLE "approvals_backfill" ("agent_id" bigint NOT NULL PRIMARY KEY REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "next_action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_countedvalue" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "path" text NOT NULL, "key" bigint NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_value_per_path" UNIQUE ("action_id", "path"));
INSERT INTO "approvals_countedvalue" VALUES(1,'args.order_id',5342886993067957104,'2075e0141207473e9cac4e750ef7d2cd');
INSERT INTO "approvals_countedvalue" VALUES(2,'args.order_id',3212791715625268493,'674b07db39ac429699a4756f6f4dc4f6');
CREATE TABLE "approvals_knownvalue" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "context" bigint NOT NULL, "key" bigint NOT NULL, "at" datetime NOT NULL, "origin" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "value" text NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_knownvalue" VALUES(1,2,-7096066066392752494,'2027-01-02 15:03:32.294958','record','get_order','body.customer','c-9','35015891ecb84e3ba411af23a486f4d0',6);
INSERT INTO "approvals_knownvalue" VALUES(2,2,3950315699889558160,'2027-01-02 15:03:32.405235','approved','write_to','to','cleo@mail.example','19adc38dfc804e92b4649644639a53c5',6);
CREATE TABLE "approvals_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_note" VALUES(1,'A sample note.','2027-01-02 15:03:32.588492','a819885445b34e5db2d3037eeb724e76',1);
CREATE TABLE "approvals_rereading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "first_at" datetime NOT NULL, "last_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_review" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "decision" varchar(8) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "digest" varchar(64) NOT NULL, "groups" text NOT NULL, "comment" text NOT NULL, "reading_ms" integer unsigned NULL CHECK ("reading_ms" >= 0), "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewer_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_review" VALUES(1,'approve',1,'ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59','["reviewers"]','',NULL,'2027-01-02 15:03:31.112123','da4a392a8c6844adb2b46b50b783c0b4',1);
INSERT INTO "approvals_review" VALUES(2,'approve',2,'46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172','["reviewers"]','',NULL,'2027-01-02 15:03:31.190607','51a2e82d20954616b1a1048994f3f053',1);
INSERT INTO "approvals_review" VALUES(3,'deny',1,'d324e93d95601e19b9744ca88f1062f83edcf8954bcf718aa77f3208fe8771ab','["reviewers"]','Not owed.',NULL,'2027-01-02 15:03:31.236470','1d1709666dc44d398e6c941d31336d24',1);
INSERT INTO "approvals_review" VALUES(4,'approve',1,'d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56','["reviewers"]','',NULL,'2027-01-02 15:03:31.297405','54481c1422db488dab4dedb527c93bbb',1);
INSERT INTO "approvals_review" VALUES(5,'approve',1,'68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe','["reviewers"]','',NULL,'2027-01-02 15:03:31.343749','d480c9eeb76c4f73be85ca6f8ea30538',1);
INSERT INTO "approvals_review" VALUES(6,'approve',1,'a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e','["reviewers"]','',NULL,'2027-01-02 15:03:32.405235','19adc38dfc804e92b4649644639a53c5',1);
INSERT INTO "approvals_review" VALUES(7,'approve',1,'fb7de710a60edd36e64bf9c67a8bd2de4a8c9bbecf86bd377353ff5b69184981','["finance"]','',NULL,'2027-01-02 15:03:32.618331','b203e222bbb34350823e7d66255f5e0e',4);
INSERT INTO "approvals_review" VALUES(8,'approve',1,'9a29afc19a0eaf76e3111e0fefc4bef342178f2f78bfc1b654ea4a78ec12cc10','["reviewers"]','',NULL,'2027-01-02 15:03:32.678695','858134cfaa9e495eab44e0ef23959f44',1);
CREATE TABLE "approvals_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "requirements" text NOT NULL, "delay" bigint NOT NULL, "replaced_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "editor_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision_per_number" UNIQUE ("action_id", "number"));
INSERT INTO "approvals_revision" VALUES(1,1,'21df60862e6505dbb42945e00f6c34b105353797716b47f8997a037f927319b3','{"customer_id":"c-2","amount":45000,"notify":true}','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','["Refund ","USD 450.00"," to ","c-2",""]',45000,'USD','customer','c-2','[{"group":"reviewers","approvals":1}]',0,'2027-01-02 15:03:31.190607','51a2e82d20954616b1a1048994f3f053',1,2);
CREATE TABLE "approvals_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action_id" char(32) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "text" text NOT NULL);
INSERT INTO "approvals_searchentry" VALUES(1,'249295db45ab46ea802e5a9179580e78','2027-01-02 13:03:30.664306','
MOTMTPXVOPUVOQYUSKMYPUTLRTPSKYRS
bot
send_message
write to
a@example.com
nobody will decide this.
');
INSERT INTO "approvals_searchentry" VALUES(2,'d7199a07b82a447dbdcdd5a6c91f3fb7','2027-01-02 15:03:31.033451','
XRLTTUKRVSMUOORXVXWXXPUQWTLZNZVR
F.AA
FAA
bot
refund
c-1
run-1
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(3,'da4a392a8c6844adb2b46b50b783c0b4','2027-01-02 15:03:31.084795','
XUOUNTMUSWQSOOUXVMVOQVPKVRSNWKVO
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
INSERT INTO "approvals_searchentry" VALUES(5,'51a2e82d20954616b1a1048994f3f053','2027-01-02 15:03:31.179400','
PLUMYSMXMKTPOQLQVLULKOSTTOZNZKPN
EAA.AA
EAAAA
bot
refund
c-2
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(7,'1d1709666dc44d398e6c941d31336d24','2027-01-02 15:03:31.228529','
LXLRKTQQQXWOOXNTSYQWTOLXNLNNQXMO
EGA.AA
EGAAA
bot
refund
c-3
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(9,'91970415bfa4495698b8ef451d5835bc','2027-01-02 15:03:31.262102','
TLTRKOLPVZUOOTPQTSVSYZOPLXPSNPVW
G.AA
GAA
bot
refund
c-4
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(10,'54481c1422db488dab4dedb527c93bbb','2027-01-02 15:03:31.289626','
POOSLWLOMMXVOSSXUVOXYXVPMRWTNVVV
bot
send_message
write to
a@example.com
the reply to this is lost.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(12,'d480c9eeb76c4f73be85ca6f8ea30538','2027-01-02 15:03:31.336260','
XOSKWTYYVRQWOZRNVYSPWUQZSYUNKPNS
bot
send_message
write to
a@example.com
this is settled.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(14,'f76bffc6c13d45ea82e1152b9106c591','2027-01-02 15:03:31.530949','
ZRQVZZWQWLNXOPYUSMYLLPMVTLKQWPTL
EHA.AA
EHAAA
bot
refund
c-5
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(15,'2075e0141207473e9cac4e750ef7d2cd','2027-01-02 15:03:31.574702','
MKRPYKLOLMKRORNYTWUWOYRPKYZRXMWX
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
INSERT INTO "approvals_searchentry" VALUES(17,'9f49455d262e49479a3d8a47d9ab109f','2027-01-02 15:03:31.632444','
TZOTOPPXMQMYOTORTUNXSUORXTUVLKTZ
H.AA
HAA
bot
refund
c-6
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(18,'54281dba1836418d8ab739701ad09fb2','2027-01-02 15:03:31.658100','
POMSLXVULSNQOLSXSUVRNTRKLUXKTZVM
I.AA
bot
refund
usd
erased action
');
INSERT INTO "approvals_searchentry" VALUES(20,'6447e2c1f0754d42bc361e6d21854e87','2027-01-02 15:03:31.758974','
QOORYMWLZKRPOXOMVWNQLYQXMLSPOYSR
J.AA
JAA
other-bot
refund
c-7
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(21,'ea8fea870dc24fa8a5e1b4068a91293d','2027-01-02 15:03:31.806792','
YUSZYUSRKXWMOZUSUPYLVOKQSUTLMTNX
BA.AA
BAAA
bot
refund
c-10
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(22,'b886eb2593c5431ca4c2804bcf34cd55','2027-01-02 15:03:31.937227','
VSSQYVMPTNWPONLWUOWMSKOVWZNOWXPP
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
INSERT INTO "approvals_searchentry" VALUES(24,'35015891ecb84e3ba411af23a486f4d0','2027-01-02 15:03:32.286832','
NPKLPSTLYWVSOYNVUOLLUZMNUOSQZOXK
chat-bot
get_order
o-1
');
INSERT INTO "approvals_searchentry" VALUES(25,'d32073d58c9845c58ebd36feb59f2b7e','2027-01-02 15:03:32.316082','
XNMKRNXPSWTSOPWPSYVXNQZYVPTZMVRY
chat-bot
write_to
write to
ana@mail.example
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(26,'d4a5eef1c4b945318e271b1af51ceb13','2027-01-02 15:03:32.344592','
XOUPYYZLWOVTOPNLSYMRLVLUZPLWYVLN
chat-bot
write_to
write to
ben@mail.example
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(27,'3e2cd101f83c4406a6e3760915e4f89c','2027-01-02 15:03:32.370290','
NYMWXLKLZSNWOOKQUQYNRQKTLPYOZSTW
chat-bot
write_to
c-9
write to
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(28,'19adc38dfc804e92b4649644639a53c5','2027-01-02 15:03:32.395992','
LTUXWNSXZWSKOYTMVOQOTQOOQNTUPNWP
chat-bot
write_to
write to
cleo@mail.example
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(30,'a819885445b34e5db2d3037eeb724e76','2027-01-02 15:03:32.577034','
USLTSSPOOPVNOYPXVMXNKNRYYVRMOYRQ
EIA.AA
EIAAA
bot
refund
c-8
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(31,'b203e222bbb34350823e7d66255f5e0e','2027-01-02 15:03:32.608624','
VMKNYMMMVVVNONPKSMNYRXQQMPPZPYKY
FAAA.AA
FAAAAA
bot
refund
c-half
usd
to
treasurer
');
INSERT INTO "approvals_searchentry" VALUES(33,'26ad6cbb4ce546d18146373ea8e6fc27','2027-01-02 15:03:32.644794','
MQUXQWVVOWYPOQXLSLOQNRNYUSYQZWMR
D.AA
DAA
bot
refund
c-slow
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(34,'858134cfaa9e495eab44e0ef23959f44','2027-01-02 15:03:32.669676','
SPSLNOWZUUTYOTPYUVOOYKYZMNTPTZOO
bot
send_message
write to
a@example.com
its worker died.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(36,'674b07db39ac429699a4756f6f4dc4f6','2027-01-02 15:03:32.711083','
QROVKRXVNTUWOMTQTTUORPQZQZOXWOZQ
bot
cancel_order
...
o-2
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(37,'d32cabecc9844d21b84146b89dca082b','2027-01-02 15:03:32.732727','
XNMWUVYWWTSOOXMLVSOLOQVSTXWUKSMV
bot
get_order
o-1
');
CREATE TABLE "approvals_sentvalue" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "context" bigint NOT NULL, "key" bigint NOT NULL, "at" datetime NOT NULL, "counts_until" datetime NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "prose" text NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_sentvalue" VALUES(1,0,2510989634335662834,'2027-01-02 15:03:31.228529','2027-01-03 15:03:31.228529',100,'','1d1709666dc44d398e6c941d31336d24',1);
INSERT INTO "approvals_sentvalue" VALUES(2,0,1640060798857642538,'2027-01-02 15:03:31.228529','2027-01-03 15:03:31.228529',100,'','1d1709666dc44d398e6c941d31336d24',1);
INSERT INTO "approvals_sentvalue" VALUES(3,0,-3731304003952569951,'2027-01-02 15:03:31.228529','2027-01-03 15:03:31.228529',100,'','1d1709666dc44d398e6c941d31336d24',1);
INSERT INTO "approvals_sentvalue" VALUES(4,0,-6846976406365474870,'2027-01-02 15:03:31.228529','2027-01-03 15:03:31.228529',100,'','1d1709666dc44d398e6c941d31336d24',1);
INSERT INTO "approvals_sentvalue" VALUES(5,-1,6244012195516671197,'2027-01-02 15:03:31.574702','9000-01-01 00:00:00',100,'','2075e0141207473e9cac4e750ef7d2cd',1);
INSERT INTO "approvals_sentvalue" VALUES(6,0,-3837718321845045740,'2027-01-02 15:03:31.574702','2027-01-03 15:03:31.574702',100,'','2075e0141207473e9cac4e750ef7d2cd',1);
INSERT INTO "approvals_sentvalue" VALUES(7,0,-8256434517921325006,'2027-01-02 15:03:31.574702','2027-01-03 15:03:31.574702',100,'','2075e0141207473e9cac4e750ef7d2cd',1);
INSERT INTO "approvals_sentvalue" VALUES(8,0,-8965391627369999992,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(9,0,2046182427949141384,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(10,0,-8462877194406648192,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(11,0,-461769845205236760,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(12,0,2603781812749966148,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(13,0,-3842181205555239769,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(14,0,-7031390140394560787,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(15,0,-1160507410045029210,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(16,0,-2773322665080810860,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(17,0,839780001350724061,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(18,0,-12622771630758100,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(19,0,-8898859607995247271,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(20,0,-2194861902035257614,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(21,0,6585406620531958039,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(22,0,1485715399269192388,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(23,0,865840338003973207,'2027-01-02 13:03:30.664306','2027-01-03 13:03:30.664306',100,'','249295db45ab46ea802e5a9179580e78',1);
INSERT INTO "approvals_sentvalue" VALUES(24,0,1083218759752189664,'2027-01-02 15:03:31.179400','2027-01-03 15:03:31.179400',100,'','51a2e82d20954616b1a1048994f3f053',1);
INSERT INTO "approvals_sentvalue" VALUES(25,-1,3633004932302013235,'2027-01-02 15:03:31.262102','9000-01-01 00:00:00',100,'','91970415bfa4495698b8ef451d5835bc',1);
INSERT INTO "approvals_sentvalue" VALUES(26,-1,7436095863375725433,'2027-01-02 15:03:31.262102','9000-01-01 00:00:00',100,'','91970415bfa4495698b8ef451d5835bc',1);
INSERT INTO "approvals_sentvalue" VALUES(27,0,8743641879587646156,'2027-01-02 15:03:31.262102','2027-01-03 15:03:31.262102',100,'','91970415bfa4495698b8ef451d5835bc',1);
INSERT INTO "approvals_sentvalue" VALUES(28,0,-6846976406365474870,'2027-01-02 15:03:31.262102','2027-01-03 15:03:31.262102',100,'','91970415bfa4495698b8ef451d5835bc',1);
INSERT INTO "approvals_sentvalue" VALUES(29,-1,-252003464831042772,'2027-01-02 15:03:31.632444','9000-01-01 00:00:00',100,'','9f49455d262e49479a3d8a47d9ab109f',1);
INSERT INTO "approvals_sentvalue" VALUES(30,-1,1876586321496411160,'2027-01-02 15:03:31.632444','9000-01-01 00:00:00',100,'','9f49455d262e49479a3d8a47d9ab109f',1);
INSERT INTO "approvals_sentvalue" VALUES(31,0,737342392438507718,'2027-01-02 15:03:31.632444','2027-01-03 15:03:31.632444',100,'','9f49455d262e49479a3d8a47d9ab109f',1);
INSERT INTO "approvals_sentvalue" VALUES(32,0,-6846976406365474870,'2027-01-02 15:03:31.632444','2027-01-03 15:03:31.632444',100,'','9f49455d262e49479a3d8a47d9ab109f',1);
INSERT INTO "approvals_sentvalue" VALUES(33,-1,-7165395754135491856,'2027-01-02 15:03:31.937227','9000-01-01 00:00:00',100,'','b886eb2593c5431ca4c2804bcf34cd55',1);
INSERT INTO "approvals_sentvalue" VALUES(34,-1,-8856047089794132358,'2027-01-02 15:03:31.937227','9000-01-01 00:00:00',100,'','b886eb2593c5431ca4c2804bcf34cd55',1);
INSERT INTO "approvals_sentvalue" VALUES(35,0,-5785184090183397934,'2027-01-02 15:03:31.937227','2027-01-03 15:03:31.937227',100,'','b886eb2593c5431ca4c2804bcf34cd55',1);
INSERT INTO "approvals_sentvalue" VALUES(36,0,-6846976406365474870,'2027-01-02 15:03:31.937227','2027-01-03 15:03:31.937227',100,'','b886eb2593c5431ca4c2804bcf34cd55',1);
INSERT INTO "approvals_sentvalue" VALUES(37,-1,6514835443166100923,'2027-01-02 15:03:31.033451','9000-01-01 00:00:00',100,'','d7199a07b82a447dbdcdd5a6c91f3fb7',1);
INSERT INTO "approvals_sentvalue" VALUES(38,-1,-2715123774976701579,'2027-01-02 15:03:31.033451','9000-01-01 00:00:00',100,'','d7199a07b82a447dbdcdd5a6c91f3fb7',1);
INSERT INTO "approvals_sentvalue" VALUES(39,0,-8256434517921325006,'2027-01-02 15:03:31.033451','2027-01-03 15:03:31.033451',100,'','d7199a07b82a447dbdcdd5a6c91f3fb7',1);
INSERT INTO "approvals_sentvalue" VALUES(40,0,-6846976406365474870,'2027-01-02 15:03:31.033451','2027-01-03 15:03:31.033451',100,'','d7199a07b82a447dbdcdd5a6c91f3fb7',1);
INSERT INTO "approvals_sentvalue" VALUES(41,-1,-3444969792583277507,'2027-01-02 15:03:31.806792','9000-01-01 00:00:00',100,'','ea8fea870dc24fa8a5e1b4068a91293d',1);
INSERT INTO "approvals_sentvalue" VALUES(42,-1,3736217906674032868,'2027-01-02 15:03:31.806792','9000-01-01 00:00:00',100,'','ea8fea870dc24fa8a5e1b4068a91293d',1);
INSERT INTO "approvals_sentvalue" VALUES(43,0,6462951074375104422,'2027-01-02 15:03:31.806792','2027-01-03 15:03:31.806792',100,'','ea8fea870dc24fa8a5e1b4068a91293d',1);
INSERT INTO "approvals_sentvalue" VALUES(44,0,-6846976406365474870,'2027-01-02 15:03:31.806792','2027-01-03 15:03:31.806792',100,'','ea8fea870dc24fa8a5e1b4068a91293d',1);
INSERT INTO "approvals_sentvalue" VALUES(45,0,4769565793607696707,'2027-01-02 15:03:31.530949','2027-01-03 15:03:31.530949',100,'','f76bffc6c13d45ea82e1152b9106c591',1);
INSERT INTO "approvals_sentvalue" VALUES(46,0,-4215194796817815476,'2027-01-02 15:03:31.530949','2027-01-03 15:03:31.530949',100,'','f76bffc6c13d45ea82e1152b9106c591',1);
INSERT INTO "approvals_sentvalue" VALUES(47,0,3275150845909200645,'2027-01-02 15:03:31.530949','2027-01-03 15:03:31.530949',100,'','f76bffc6c13d45ea82e1152b9106c591',1);
INSERT INTO "approvals_sentvalue" VALUES(48,0,-6846976406365474870,'2027-01-02 15:03:31.530949','2027-01-03 15:03:31.530949',100,'','f76bffc6c13d45ea82e1152b9106c591',1);
INSERT INTO "approvals_sentvalue" VALUES(49,-1,7649782840422830668,'2027-01-02 15:03:31.758974','9000-01-01 00:00:00',100,'','6447e2c1f0754d42bc361e6d21854e87',3);
INSERT INTO "approvals_sentvalue" VALUES(50,-1,-7889667742488714255,'2027-01-02 15:03:31.758974','9000-01-01 00:00:00',100,'','6447e2c1f0754d42bc361e6d21854e87',3);
INSERT INTO "approvals_sentvalue" VALUES(51,0,7127721016305842794,'2027-01-02 15:03:31.758974','2027-01-03 15:03:31.758974',100,'','6447e2c1f0754d42bc361e6d21854e87',3);
INSERT INTO "approvals_sentvalue" VALUES(52,0,-6846976406365474870,'2027-01-02 15:03:31.758974','2027-01-03 15:03:31.758974',100,'','6447e2c1f0754d42bc361e6d21854e87',3);
INSERT INTO "approvals_sentvalue" VALUES(53,2,6244012195516671197,'2027-01-02 15:03:32.286832','2027-01-03 15:03:32.286832',100,'','35015891ecb84e3ba411af23a486f4d0',6);
INSERT INTO "approvals_sentvalue" VALUES(54,2,-3837718321845045740,'2027-01-02 15:03:32.286832','2027-01-03 15:03:32.286832',100,'','35015891ecb84e3ba411af23a486f4d0',6);
INSERT INTO "approvals_sentvalue" VALUES(55,2,-8256434517921325006,'2027-01-02 15:03:32.286832','2027-01-03 15:03:32.286832',100,'','35015891ecb84e3ba411af23a486f4d0',6);
INSERT INTO "approvals_sentvalue" VALUES(56,-1,7678047637708813904,'2027-01-02 15:03:32.316082','9000-01-01 00:00:00',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(57,-1,-6170848468674275169,'2027-01-02 15:03:32.316082','9000-01-01 00:00:00',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(58,2,-2004094287942519759,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(59,2,2996750771526128631,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(60,2,-7031390140394560787,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(61,2,1071737226688959678,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(62,2,1260114907298125070,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',100,'','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(63,2,0,'2027-01-02 15:03:32.316082','2027-01-03 15:03:32.316082',137,'a sample text long enough to be prose','d32073d58c9845c58ebd36feb59f2b7e',6);
INSERT INTO "approvals_sentvalue" VALUES(64,-1,7678047637708813904,'2027-01-02 15:03:32.344592','9000-01-01 00:00:00',100,'','d4a5eef1c4b945318e271b1af51ceb13',6);
INSERT INTO "approvals_sentvalue" VALUES(65,2,0,'2027-01-02 15:03:32.344592','2027-01-03 15:03:32.344592',137,'a sample text long enough to be prose','d4a5eef1c4b945318e271b1af51ceb13',6);
INSERT INTO "approvals_sentvalue" VALUES(66,-1,7678047637708813904,'2027-01-02 15:03:32.370290','9000-01-01 00:00:00',100,'','3e2cd101f83c4406a6e3760915e4f89c',6);
INSERT INTO "approvals_sentvalue" VALUES(67,2,0,'2027-01-02 15:03:32.370290','2027-01-03 15:03:32.370290',137,'a sample text long enough to be prose','3e2cd101f83c4406a6e3760915e4f89c',6);
INSERT INTO "approvals_sentvalue" VALUES(68,2,-394474392230944347,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(69,2,2996750771526128631,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(70,2,-7031390140394560787,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(71,2,1071737226688959678,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(72,2,2308765860270747853,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(73,2,2547076703199963225,'2027-01-02 15:03:32.395992','2027-01-02 15:03:32.405235',100,'','19adc38dfc804e92b4649644639a53c5',6);
INSERT INTO "approvals_sentvalue" VALUES(74,0,8884174640347379865,'2027-01-02 15:03:32.577034','2027-01-03 15:03:32.577034',100,'','a819885445b34e5db2d3037eeb724e76',1);
INSERT INTO "approvals_sentvalue" VALUES(75,0,-3705987648145619386,'2027-01-02 15:03:32.577034','2027-01-03 15:03:32.577034',100,'','a819885445b34e5db2d3037eeb724e76',1);
INSERT INTO "approvals_sentvalue" VALUES(76,0,-8038990750132344954,'2027-01-02 15:03:32.577034','2027-01-03 15:03:32.577034',100,'','a819885445b34e5db2d3037eeb724e76',1);
INSERT INTO "approvals_sentvalue" VALUES(77,0,-6846976406365474870,'2027-01-02 15:03:32.577034','2027-01-03 15:03:32.577034',100,'','a819885445b34e5db2d3037eeb724e76',1);
INSERT INTO "approvals_sentvalue" VALUES(78,0,2739037843745832541,'2027-01-02 15:03:32.608624','2027-01-03 15:03:32.608624',100,'','b203e222bbb34350823e7d66255f5e0e',1);
INSERT INTO "approvals_sentvalue" VALUES(79,0,2152589103622752072,'2027-01-02 15:03:32.608624','2027-01-03 15:03:32.608624',100,'','b203e222bbb34350823e7d66255f5e0e',1);
INSERT INTO "approvals_sentvalue" VALUES(80,0,696613113400258367,'2027-01-02 15:03:32.608624','2027-01-03 15:03:32.608624',100,'','b203e222bbb34350823e7d66255f5e0e',1);
INSERT INTO "approvals_sentvalue" VALUES(81,0,-6846976406365474870,'2027-01-02 15:03:32.608624','2027-01-03 15:03:32.608624',100,'','b203e222bbb34350823e7d66255f5e0e',1);
INSERT INTO "approvals_sentvalue" VALUES(82,-1,4473754758330210101,'2027-01-02 15:03:32.644794','9000-01-01 00:00:00',100,'','26ad6cbb4ce546d18146373ea8e6fc27',1);
INSERT INTO "approvals_sentvalue" VALUES(83,-1,5141258217490423767,'2027-01-02 15:03:32.644794','9000-01-01 00:00:00',100,'','26ad6cbb4ce546d18146373ea8e6fc27',1);
INSERT INTO "approvals_sentvalue" VALUES(84,0,-5976364795314406338,'2027-01-02 15:03:32.644794','2027-01-03 15:03:32.644794',100,'','26ad6cbb4ce546d18146373ea8e6fc27',1);
INSERT INTO "approvals_sentvalue" VALUES(85,0,-6846976406365474870,'2027-01-02 15:03:32.644794','2027-01-03 15:03:32.644794',100,'','26ad6cbb4ce546d18146373ea8e6fc27',1);
INSERT INTO "approvals_sentvalue" VALUES(86,0,-3427236560011290524,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(87,0,-8965391627369999992,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(88,0,5425422116021794075,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(89,0,1991544903500139458,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(90,0,4759786710145238787,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(91,0,-12622771630758100,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(92,0,5930850934162622577,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(93,0,2046182427949141384,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(94,0,-2015426994671302503,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(95,0,-8462877194406648192,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(96,0,6585406620531958039,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(97,0,-7031390140394560787,'2027-01-02 15:03:32.669676','2027-01-02 15:03:32.678695',100,'','858134cfaa9e495eab44e0ef23959f44',1);
INSERT INTO "approvals_sentvalue" VALUES(98,0,-3586493754455597280,'2027-01-02 15:03:32.711083','2027-01-03 15:03:32.711083',100,'','674b07db39ac429699a4756f6f4dc4f6',1);
INSERT INTO "approvals_sentvalue" VALUES(99,0,-3837718321845045740,'2027-01-02 15:03:32.711083','2027-01-03 15:03:32.711083',100,'','674b07db39ac429699a4756f6f4dc4f6',1);
INSERT INTO "approvals_sentvalue" VALUES(100,0,-740896764171503218,'2027-01-02 15:03:32.711083','2027-01-03 15:03:32.711083',100,'','674b07db39ac429699a4756f6f4dc4f6',1);
INSERT INTO "approvals_sentvalue" VALUES(101,0,6244012195516671197,'2027-01-02 15:03:32.732727','2027-01-03 15:03:32.732727',100,'','d32cabecc9844d21b84146b89dca082b',1);
INSERT INTO "approvals_sentvalue" VALUES(102,0,-3837718321845045740,'2027-01-02 15:03:32.732727','2027-01-03 15:03:32.732727',100,'','d32cabecc9844d21b84146b89dca082b',1);
INSERT INTO "approvals_sentvalue" VALUES(103,0,-8256434517921325006,'2027-01-02 15:03:32.732727','2027-01-03 15:03:32.732727',100,'','d32cabecc9844d21b84146b89dca082b',1);
CREATE TABLE "approvals_tally" ("subject_key" varchar(320) NOT NULL, "span" integer NOT NULL, "starts_at" datetime NOT NULL, "agent_id" bigint NOT NULL, "tool" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "currency" varchar(3) NOT NULL, "reviewed" bool NOT NULL, "actions" bigint NOT NULL, "high" bigint NOT NULL, "low" bigint NOT NULL, PRIMARY KEY ("subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"));
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('customer:c1',60,'2027-01-02 15:03:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('customer:c1',3600,'2027-01-02 15:00:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',60,'2027-01-02 15:03:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',3600,'2027-01-02 15:00:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',60,'2027-01-02 15:03:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',3600,'2027-01-02 15:00:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c6',60,'2027-01-02 15:03:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('customer:c6',3600,'2027-01-02 15:00:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',60,'2027-01-02 15:03:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',3600,'2027-01-02 15:00:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'pay','default','','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('customer:c11',3600,'9000-01-01 00:00:00',1,'pay','default','c.011','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',6,'get_order','default','','',0,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',6,'get_order','default','','',0,1,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',6,'write_to','default','','',0,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',6,'write_to','default','','',0,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 15:03:00',6,'write_to','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 15:00:00',6,'write_to','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',1,2,0,548000);
INSERT INTO "approvals_tally" VALUES('customer:c8',3600,'9000-01-01 00:00:00',1,'refund','default','c-8','USD',1,1,0,48000);
INSERT INTO "approvals_tally" VALUES('customer:chalf',3600,'9000-01-01 00:00:00',1,'refund','default','c-half','USD',1,1,0,500000);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('customer:cslow',3600,'9000-01-01 00:00:00',1,'refund','default','c-slow','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'send_message','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'get_order','default','','',0,1,0,0);
CREATE TABLE "approvals_viewer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seen_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_view_per_person" UNIQUE ("user_id", "action_id"));
CREATE TABLE "audit_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "chain" varchar(32) NOT NULL, "seq" bigint unsigned NOT NULL CHECK ("seq" >= 0), "at" datetime NOT NULL, "kind" varchar(48) NOT NULL, "actor" varchar(32) NOT NULL, "action_id" char(32) NULL, "data" text NOT NULL, "mac" varchar(64) NOT NULL, CONSTRAINT "one_event_per_position" UNIQUE ("chain", "seq"));
INSERT INTO "audit_event" VALUES(1,'administration',1,'2027-01-02 15:03:30.149137','user.added','cli',NULL,'{"user":1,"groups":["reviewers"],"admin":false,"active":true}','e45051fcc0050af602ffdf514a31f018d974f16f84d3788e06477a8d5b69a0cf');
INSERT INTO "audit_event" VALUES(2,'administration',2,'2027-01-02 15:03:30.153415','user.added','cli',NULL,'{"user":2,"groups":["reviewers"],"admin":false,"active":true}','f122b44a021b25bdff4b493483a04372a79f51f6bff01e6af583c8932db9418e');
INSERT INTO "audit_event" VALUES(3,'administration',3,'2027-01-02 15:03:30.156226','user.added','cli',NULL,'{"user":3,"groups":["reviewers"],"admin":false,"active":true}','ef76a49bb2cca20d5dbfab27b85610e96d78b91daf6d7419c04d3e42388ff2ca');
INSERT INTO "audit_event" VALUES(4,'administration',4,'2027-01-02 15:03:30.159120','user.added','cli',NULL,'{"user":4,"groups":["finance"],"admin":false,"active":true}','fbfcbf95b4779395631f89cf9537265856dff15f86a1f21751ff342c19bb7b74');
INSERT INTO "audit_event" VALUES(5,'administration',5,'2027-01-02 15:03:30.161814','user.added','cli',NULL,'{"user":5,"groups":["finance"],"admin":false,"active":true}','d8454ef09c1799cd51ba61942baba16211b67cdd9b12ab91fea554694d6fee04');
INSERT INTO "audit_event" VALUES(6,'administration',6,'2027-01-02 15:03:30.164674','user.added','cli',NULL,'{"user":6,"groups":["it"],"admin":true,"active":true}','49ccc8dd29e5b26e1368da161c01cabd2adce400709f36afa54db541e51d84a5');
INSERT INTO "audit_event" VALUES(7,'administration',7,'2027-01-02 15:03:30.258173','policy.published','cli',NULL,'{"version":1,"digest":"42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b","source":"file"}','883015686241c7e809c2f2b0793e2e7e27e1b1d28ac2c0b0791ba90f8b45a7c4');
INSERT INTO "audit_event" VALUES(8,'administration',8,'2027-01-02 15:03:30.266015','credential.set','cli',NULL,'{"connector":"shop","binding":"3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea","part":"secret"}','8b66def7205d0732767dd073853b7261655b9c4e3a55963091b655f6cff28446');
INSERT INTO "audit_event" VALUES(9,'administration',9,'2027-01-02 15:03:30.309801','policy.published','cli',NULL,'{"version":2,"digest":"328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c","source":"file"}','bc467641bcbfcadf1252681d6dd9648c0dd597f6f588ed820faa2a336509aaec');
INSERT INTO "audit_event" VALUES(10,'administration',10,'2027-01-02 15:03:30.315767','key.created','cli',NULL,'{"agent":1,"key":1}','b28e375c2584c66fcc362af7944f213f66ad9d920ab18a0a8afa8f8449408f4c');
INSERT INTO "audit_event" VALUES(11,'administration',11,'2027-01-02 15:03:30.317879','key.created','cli',NULL,'{"agent":3,"key":2}','30187622c6447d19771bc932efcb8354ca1d2235b3f4b206968c241403e4f6fc');
INSERT INTO "audit_event" VALUES(12,'administration',12,'2027-01-02 15:03:30.648098','user.factor-added','user:5',NULL,'{"user":5,"factor":"totp","confirmed":true}','fc72a28ee22f9b203a7cd4116e4c036a1362ad202804765bc115373b74a2ea98');
INSERT INTO "audit_event" VALUES(13,'administration',13,'2027-01-02 15:03:30.655962','user.factor-added','user:2',NULL,'{"user":2,"factor":"totp","confirmed":false}','538afa71796b05166eb7a4a7204bf1a2b8a0f34bd40194c4f57e5dcdc0c33bff');
INSERT INTO "audit_event" VALUES(14,'agent:1',1,'2027-01-02 13:03:30.664306','action.proposed','key:1','249295db45ab46ea802e5a9179580e78','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"fcda60bedf507f2fb6fb4f879747ba5f478867dcddc0384ada6cbed374b0c85b","terms":"41f2fdbea250f5c4e637b8ea3a2fc83969e575f73b0069b9df29313e9a89f383","semantics":2}','91b44d11a7bb1435df494cac944294c44fce4a73a8992d3ced0d18f086041879');
INSERT INTO "audit_event" VALUES(15,'agent:1',2,'2027-01-02 15:03:31.009929','action.expired','system','249295db45ab46ea802e5a9179580e78','{"cause":"expired","status":"expired","digest":"fcda60bedf507f2fb6fb4f879747ba5f478867dcddc0384ada6cbed374b0c85b"}','56b23b2e05464b91cde66088aa227a324c29ae473f6480dd893d844e1e525178');
INSERT INTO "audit_event" VALUES(16,'agent:1',3,'2027-01-02 15:03:31.033451','action.proposed','key:1','d7199a07b82a447dbdcdd5a6c91f3fb7','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"e5383e6bb381745567f7d0724118b52a227e84ebc3169978c4e6cd258cfb389b","terms":"03dae08d7779b3912501278ec0f0fd1a6f527594f386fa7fbb73d7b22fb2d238","semantics":2}','38228db8fcb0bb801c154f9044440de29c5c2d0bf439f765e06032ad9baeda32');
INSERT INTO "audit_event" VALUES(17,'agent:1',4,'2027-01-02 15:03:31.038600','action.running','worker','d7199a07b82a447dbdcdd5a6c91f3fb7','{"attempt":1,"policy":2,"status":"running","digest":"e5383e6bb381745567f7d0724118b52a227e84ebc3169978c4e6cd258cfb389b","semantics":2}','b2f33e2dab3e05bcc306b59add38c25957244a6aba117fc1f63dc403dd4c6fe1');
INSERT INTO "audit_event" VALUES(18,'agent:1',5,'2027-01-02 15:03:31.064113','action.succeeded','worker','d7199a07b82a447dbdcdd5a6c91f3fb7','{"status":"succeeded","digest":"e5383e6bb381745567f7d0724118b52a227e84ebc3169978c4e6cd258cfb389b"}','0600ebdac3c71e24ef74c6682502f464f60c33cad5a52c47fbe5b0e0973d50eb');
INSERT INTO "audit_event" VALUES(19,'agent:1',6,'2027-01-02 15:03:31.084795','action.proposed','key:1','da4a392a8c6844adb2b46b50b783c0b4','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59","terms":"ae4dfe3a22c61054d8696bd281ca091efd5367f35d803de523daab03914ce2c5","semantics":2}','bd96f74dc0e766f1ea2a8e66b8bb894867b02a30b6807d4e2872c84d426a793a');
INSERT INTO "audit_event" VALUES(20,'agent:1',7,'2027-01-02 15:03:31.112123','action.approved','user:1','da4a392a8c6844adb2b46b50b783c0b4','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59"}','7d091ad4ca3e8c3f829ac1dbe5ffd6801661282b7237c31c8bc2b585016852f7');
INSERT INTO "audit_event" VALUES(21,'agent:1',8,'2027-01-02 15:03:31.152195','action.running','worker','da4a392a8c6844adb2b46b50b783c0b4','{"attempt":1,"policy":2,"status":"running","digest":"ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59","semantics":2}','7e0ba3d7989afe18aea4c75d4bc5124173e30cd522fe82ef0fb1f705f722db9b');
INSERT INTO "audit_event" VALUES(22,'agent:1',9,'2027-01-02 15:03:31.158582','action.succeeded','worker','da4a392a8c6844adb2b46b50b783c0b4','{"status":"succeeded","digest":"ecef1ad98a33f686980e814c4a99444300fe5ae71d3b318706901f74177def59"}','d50fd2fb6fda8ace721d67e4fb24ada5a66458bbc9766f5b5d30879821f3da07');
INSERT INTO "audit_event" VALUES(23,'agent:1',10,'2027-01-02 15:03:31.179400','action.proposed','key:1','51a2e82d20954616b1a1048994f3f053','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"21df60862e6505dbb42945e00f6c34b105353797716b47f8997a037f927319b3","terms":"c19934e7e91f02aa5d25e0a6a64109e4c0105fc12a467a022c02ae962bd7130a","semantics":2}','0a38ed563009dad50508d5acf58b6e27839a64fc101b88600f8d3e5075f30243');
INSERT INTO "audit_event" VALUES(24,'agent:1',11,'2027-01-02 15:03:31.190607','action.edited','user:1','51a2e82d20954616b1a1048994f3f053','{"revision":2,"policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172","terms":"ad54fc246cc1e09f08ee32d0c0d02777dda7d1b21bff65d02c7ef72a42a7cc9e","semantics":2}','c8378d1d4b21b3820f05160ffa5cc140ff37d7eb226c8349a8352c66b01eccf5');
INSERT INTO "audit_event" VALUES(25,'agent:1',12,'2027-01-02 15:03:31.190607','action.approved','user:1','51a2e82d20954616b1a1048994f3f053','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172"}','1eba1f3369c4371223e0e0bb0dd941d78239ccfeb16131fb1a6953f34c2fda13');
INSERT INTO "audit_event" VALUES(26,'agent:1',13,'2027-01-02 15:03:31.202623','action.running','worker','51a2e82d20954616b1a1048994f3f053','{"attempt":1,"policy":2,"status":"running","digest":"46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172","semantics":2}','0dc28c74fd7111a08d318836a10e5b4b8b4352170ca72c7dabfdec97095a6798');
INSERT INTO "audit_event" VALUES(27,'agent:1',14,'2027-01-02 15:03:31.208301','action.succeeded','worker','51a2e82d20954616b1a1048994f3f053','{"status":"succeeded","digest":"46a7aeea9180b21d4294ca78764f467a89c4c51ea76036f374afd87fe088c172"}','f13e764e9de0fc7267a6b02c6eeeb3a92c8af434827b4c38597ee29eb54fd0be');
INSERT INTO "audit_event" VALUES(28,'agent:1',15,'2027-01-02 15:03:31.228529','action.proposed','key:1','1d1709666dc44d398e6c941d31336d24','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"d324e93d95601e19b9744ca88f1062f83edcf8954bcf718aa77f3208fe8771ab","terms":"c4e4af01e43e2405ec77af94ffeda1fa495585353f8fbe11d32415e716babc6e","semantics":2}','4ff260979485fe863c8a126819556b58d14a67128961869066c0f4b416a326f0');
INSERT INTO "audit_event" VALUES(29,'agent:1',16,'2027-01-02 15:03:31.236470','action.denied','user:1','1d1709666dc44d398e6c941d31336d24','{"groups":["reviewers"],"status":"denied","digest":"d324e93d95601e19b9744ca88f1062f83edcf8954bcf718aa77f3208fe8771ab"}','7aecd8c7cc073c29a165cb43e9df85fb6f1ccb85c24d013ccfec12d1f7d0eb05');
INSERT INTO "audit_event" VALUES(30,'agent:1',17,'2027-01-02 15:03:31.262102','action.proposed','key:1','91970415bfa4495698b8ef451d5835bc','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"c44616893c54d07ae76461166284e201a9e6e300e92d30d8099dcddbcc138065","terms":"846d1463a8b19c89dff498bcf5b909bf7ebb97c39ec63b550e62c7fac6e6c519","semantics":2}','f62a6a98db6d545a6a5838c96f649b5fae79e1dd8a40370378e8a803a15ac4d9');
INSERT INTO "audit_event" VALUES(31,'agent:1',18,'2027-01-02 15:03:31.265944','action.running','worker','91970415bfa4495698b8ef451d5835bc','{"attempt":1,"policy":2,"status":"running","digest":"c44616893c54d07ae76461166284e201a9e6e300e92d30d8099dcddbcc138065","semantics":2}','913e8f223e9099b52b11153f0be7ebefc293a3a29e276ff714f49479f6f88c66');
INSERT INTO "audit_event" VALUES(32,'agent:1',19,'2027-01-02 15:03:31.269643','action.failed','worker','91970415bfa4495698b8ef451d5835bc','{"cause":"receiver-error","status":"failed","digest":"c44616893c54d07ae76461166284e201a9e6e300e92d30d8099dcddbcc138065"}','eabb6c184b45391ac2e124ff998bf9bafbbfc61b1ca81d904ed2ca91d7a10500');
INSERT INTO "audit_event" VALUES(33,'agent:1',20,'2027-01-02 15:03:31.289626','action.proposed','key:1','54481c1422db488dab4dedb527c93bbb','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56","terms":"521d8940e373cc2cd6378ff82a34b5368e45d8221f6cabef2c4ec8673b90fcab","semantics":2}','4112deecfe784d30bb5d53617064b453e6938f5877562f749a5e425dfba3ab0c');
INSERT INTO "audit_event" VALUES(34,'agent:1',21,'2027-01-02 15:03:31.297405','action.approved','user:1','54481c1422db488dab4dedb527c93bbb','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56"}','6c2aaaf815a00632ab19ec6f6fe2cc7dedbf4933898fc5d03db3d70d3d3a8055');
INSERT INTO "audit_event" VALUES(35,'agent:1',22,'2027-01-02 15:03:31.306285','action.running','worker','54481c1422db488dab4dedb527c93bbb','{"attempt":1,"policy":2,"status":"running","digest":"d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56","semantics":2}','b011691a2dda39ea0c3ea16acb03ed6689b6f66a749185d657ede90aa2ddbe8f');
INSERT INTO "audit_event" VALUES(36,'agent:1',23,'2027-01-02 15:03:31.311101','action.unknown','worker','54481c1422db488dab4dedb527c93bbb','{"cause":"no-reply","status":"unknown","digest":"d930b522655961d1b967a4eb5004e30812a6f09eb030b008f719a6d2adf33a56"}','cabb6c90e8eaadc6e72cf1434fc411e1cb2a74931e05cf3bc37ae8325b8eb6c3');
INSERT INTO "audit_event" VALUES(37,'agent:1',24,'2027-01-02 15:03:31.336260','action.proposed','key:1','d480c9eeb76c4f73be85ca6f8ea30538','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe","terms":"751930abb12e5b4e620cbc925e3586bd1324c68ecc318ab33e9f55665d910109","semantics":2}','b184322b6c5839bf1c67cfac992fb3976af76dae5bfca082d6f409c22358c52c');
INSERT INTO "audit_event" VALUES(38,'agent:1',25,'2027-01-02 15:03:31.343749','action.approved','user:1','d480c9eeb76c4f73be85ca6f8ea30538','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe"}','c1d004a749433572d44a19092575f304c875d17d885417c9c16d0ae8353069cb');
INSERT INTO "audit_event" VALUES(39,'agent:1',26,'2027-01-02 15:03:31.352437','action.running','worker','d480c9eeb76c4f73be85ca6f8ea30538','{"attempt":1,"policy":2,"status":"running","digest":"68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe","semantics":2}','2241f1be5fab406c729352a587e82e87341e9e98972d4553b3e99251a441d039');
INSERT INTO "audit_event" VALUES(40,'agent:1',27,'2027-01-02 15:03:31.356975','action.unknown','worker','d480c9eeb76c4f73be85ca6f8ea30538','{"cause":"no-reply","status":"unknown","digest":"68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe"}','2ed03c41a892d4632eb9c9340b0b4931a7ba850d3e1d14dc88ca6bf93dab567a');
INSERT INTO "audit_event" VALUES(41,'agent:1',28,'2027-01-02 15:03:31.364330','action.settled','user:1','d480c9eeb76c4f73be85ca6f8ea30538','{"status":"succeeded","digest":"68b4cf0b235ce3b221952e85ca29bc255f68707f6ee24f79afc0805276688ebe"}','b15d6df54e1867e5558f8371a610ec6ab462858f8bb46969e311a65a050e2951');
INSERT INTO "audit_event" VALUES(42,'administration',14,'2027-01-02 15:03:31.394326','value.revealed','user:6',NULL,'{"action":"54481c14-22db-488d-ab4d-edb527c93bbb","path":"args.text"}','f916b1061ccf28d3d6506e644f3161a9f7640a57efad50cbe7ccea2711885193');
INSERT INTO "audit_event" VALUES(43,'administration',15,'2027-01-02 15:03:31.511557','history.exported','user:1',NULL,'{"filters":[]}','efbe00e95d3d3a3f246de35f16c827a96bf4fecefb21d45120625c1a4a73e10d');
INSERT INTO "audit_event" VALUES(44,'agent:1',29,'2027-01-02 15:03:31.530949','action.proposed','key:1','f76bffc6c13d45ea82e1152b9106c591','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"873ddfba1ea3b914c4d5b5afbbabddbd1f306a5acc866920012daab4f580aef1","terms":"5e868cb20550ba1617588246da871bf3b5b7c891b186abd43f0c568c79b68b84","semantics":2}','025410639882e8525b895c50320f267e739d01dcd2371c6c10bb17847497b9e6');
INSERT INTO "audit_event" VALUES(45,'agent:1',30,'2027-01-02 15:03:31.551826','action.cancelled','key:1','f76bffc6c13d45ea82e1152b9106c591','{"cause":"cancelled","status":"cancelled","digest":"873ddfba1ea3b914c4d5b5afbbabddbd1f306a5acc866920012daab4f580aef1"}','445006f0223a6e96a4d915a3d97d295f2dac3c6f6b467543bf60ed9f0a210416');
INSERT INTO "audit_event" VALUES(46,'agent:1',31,'2027-01-02 15:03:31.574702','action.proposed','key:1','2075e0141207473e9cac4e750ef7d2cd','{"token":null,"tool":"cancel_order","policy":2,"requirements":[],"status":"checking","digest":"b33fd8c3520318c9a3bfb45236374188ed6bd718e354c1df985cd0f0e6e6f1dd","terms":"ca32fa3741e1733f1c8d4b1f1a0e4413ae34eb33351e06f278c70324869dcb85","semantics":2}','5a93460ef48ef4360d0f55bca9eb740a608994216071b6b9b5fddd86a227fb22');
INSERT INTO "audit_event" VALUES(47,'agent:1',32,'2027-01-02 15:03:31.577704','action.fetching','worker','2075e0141207473e9cac4e750ef7d2cd','{"tools":["get_order"],"status":"checking","digest":"b33fd8c3520318c9a3bfb45236374188ed6bd718e354c1df985cd0f0e6e6f1dd"}','1fc9526f96846aa865f6b91d44f97377debc3f242ea23c3d85c4529f08ad3cd5');
INSERT INTO "audit_event" VALUES(48,'agent:1',33,'2027-01-02 15:03:31.582605','action.judged','worker','2075e0141207473e9cac4e750ef7d2cd','{"policy":2,"requirements":[],"status":"approved","digest":"fbc96030024f76a636226efb83fd6c88cbd6d5b827eec730a4003d49b2ef6c08","terms":"b5109a9294d88fe58b8c39fa5b60b27f71435d796dc252955967243f0b9ea087","semantics":2}','cc5d9518297569c1b1cc499a438a366d95cca04e8fcdfd36a167c6325f5c687c');
INSERT INTO "audit_event" VALUES(49,'agent:1',34,'2027-01-02 15:03:31.586181','action.fetching','worker','2075e0141207473e9cac4e750ef7d2cd','{"tools":["get_order"],"status":"approved","digest":"fbc96030024f76a636226efb83fd6c88cbd6d5b827eec730a4003d49b2ef6c08"}','66300f8f9795bdfc6b11de2d9a4f0dc54b9c851c604b2c873a4e987238784183');
INSERT INTO "audit_event" VALUES(50,'agent:1',35,'2027-01-02 15:03:31.589444','action.running','worker','2075e0141207473e9cac4e750ef7d2cd','{"attempt":1,"policy":2,"status":"running","digest":"fbc96030024f76a636226efb83fd6c88cbd6d5b827eec730a4003d49b2ef6c08","semantics":2}','a5de48154081f3d4b04ef233747396f231e6ee77d8472823773eccebbbdcaa0e');
INSERT INTO "audit_event" VALUES(51,'agent:1',36,'2027-01-02 15:03:31.592904','action.succeeded','worker','2075e0141207473e9cac4e750ef7d2cd','{"status":"succeeded","digest":"fbc96030024f76a636226efb83fd6c88cbd6d5b827eec730a4003d49b2ef6c08"}','1aadfe9b988563298f83feeb9be106ccabc864274dbf25409f04ad9f3c9f3cd5');
INSERT INTO "audit_event" VALUES(52,'agent:1',37,'2027-01-02 15:03:31.612490','token.minted','key:1',NULL,'{"token":1,"tools":["refund"]}','2d1779801cc9581fae463077c598daf3609b906527cb3b5ed02bafeb40f2c035');
INSERT INTO "audit_event" VALUES(53,'agent:1',38,'2027-01-02 15:03:31.632444','action.proposed','key:1','9f49455d262e49479a3d8a47d9ab109f','{"token":1,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"5513837e2afc64dba6248ad16aba1b39fbd9c0df345b3a63e76d96b28534fca7","terms":"398f57a7993afe5e79151190809ce6a6e734ba111725c3246792cbaca7e5481c","semantics":2}','d9b5aa8abe74b938369458dcff5f0b2c6da398e00e2d3ac03e189aff084a65e7');
INSERT INTO "audit_event" VALUES(54,'agent:1',39,'2027-01-02 15:03:31.636003','action.running','worker','9f49455d262e49479a3d8a47d9ab109f','{"attempt":1,"policy":2,"status":"running","digest":"5513837e2afc64dba6248ad16aba1b39fbd9c0df345b3a63e76d96b28534fca7","semantics":2}','4825a9f884e9651f80ab5c842cc8d8e2a797b36d97d9a335785b4634f4740a1d');
INSERT INTO "audit_event" VALUES(55,'agent:1',40,'2027-01-02 15:03:31.639025','action.succeeded','worker','9f49455d262e49479a3d8a47d9ab109f','{"status":"succeeded","digest":"5513837e2afc64dba6248ad16aba1b39fbd9c0df345b3a63e76d96b28534fca7"}','915b8247b8458865b9a5c9643230c79cd169aa8b7b14dd5099d9e1be0c90be6d');
INSERT INTO "audit_event" VALUES(56,'agent:1',41,'2027-01-02 15:03:31.658100','action.proposed','key:1','54281dba1836418d8ab739701ad09fb2','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"30809f872915e1ea73202b9d979a2ee3093077a88504ea500cce2520dc1c7778","terms":"962039561aa2e83a91f4b4a910207af1e0078834a4ce1b6e1e6382077efff2d2","semantics":2}','bf9838789aa0526b6027b2bb11eccdbdfb426e280d5ead89fae7db7bb454981b');
INSERT INTO "audit_event" VALUES(57,'agent:1',42,'2027-01-02 15:03:31.661095','action.running','worker','54281dba1836418d8ab739701ad09fb2','{"attempt":1,"policy":2,"status":"running","digest":"30809f872915e1ea73202b9d979a2ee3093077a88504ea500cce2520dc1c7778","semantics":2}','40b764faadfd74e04a588c525d7e256b615d8342e59e217cce9fa4578229c03b');
INSERT INTO "audit_event" VALUES(58,'agent:1',43,'2027-01-02 15:03:31.663961','action.succeeded','worker','54281dba1836418d8ab739701ad09fb2','{"status":"succeeded","digest":"30809f872915e1ea73202b9d979a2ee3093077a88504ea500cce2520dc1c7778"}','09faee84eaa9506229e76c9b442bfb32522293ba6d4d4b81c17234fb40e4ad0a');
INSERT INTO "audit_event" VALUES(59,'administration',16,'2027-01-02 15:03:31.706540','erasure.requested','cli',NULL,'{"actions":1,"run_events":0,"tokens":0,"remarks":0,"list_entries":0}','691b9e3de3c6de9cca45f14795ff0fa07941a86a9cc64983dca1258aad700a85');
INSERT INTO "audit_event" VALUES(60,'agent:1',44,'2027-01-02 15:03:31.707297','action.erased','cli','54281dba1836418d8ab739701ad09fb2','{"cause":"request","remains":"a2d15908d3d562090fe6c827c90dce95008027b340243fcbd2dd8c632dcfd235","status":"succeeded","digest":"30809f872915e1ea73202b9d979a2ee3093077a88504ea500cce2520dc1c7778"}','aab537952bc85a9aa5132bbed381b9ea4a8bd3db1e817481fcd132a76582886e');
INSERT INTO "audit_event" VALUES(61,'agent:3',1,'2027-01-02 15:03:31.758974','action.proposed','key:2','6447e2c1f0754d42bc361e6d21854e87','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"7748f8b41756f32a9f3e417409a706abaaa09ad8bb179b1a044957b3175822c1","terms":"55e7c959c14fb9d79017264fa76bc19274b101a7e567ad2f7b3dde0ac3c9ebd9","semantics":2}','5e39d5c26c1f3b2bc5303a12a4730ca57f7bc9d6aaca176820ca2767d36678d1');
INSERT INTO "audit_event" VALUES(62,'agent:3',2,'2027-01-02 15:03:31.763896','action.running','worker','6447e2c1f0754d42bc361e6d21854e87','{"attempt":1,"policy":2,"status":"running","digest":"7748f8b41756f32a9f3e417409a706abaaa09ad8bb179b1a044957b3175822c1","semantics":2}','0fb3d096dc16309cb5ad80dfc971e042311fecd52deae9cee1a5ed0c997a10ad');
INSERT INTO "audit_event" VALUES(63,'agent:3',3,'2027-01-02 15:03:31.767801','action.succeeded','worker','6447e2c1f0754d42bc361e6d21854e87','{"status":"succeeded","digest":"7748f8b41756f32a9f3e417409a706abaaa09ad8bb179b1a044957b3175822c1"}','a0df7eb0c9f7226cd766722a454938b859f527316b9f8f939306a855cafed13d');
INSERT INTO "audit_event" VALUES(64,'agent:1',45,'2027-01-02 15:03:31.786940','proposal.refused','key:1',NULL,'{"cause":"not-granted","tool":null}','f697a2bc3872f57b369dd2e7236a53466e3823adaac0fab3b321835502f0d352');
INSERT INTO "audit_event" VALUES(65,'agent:1',46,'2027-01-02 15:03:31.806792','action.proposed','key:1','ea8fea870dc24fa8a5e1b4068a91293d','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"cfd5f8476328359032d9aff50781968f03ccade366bfc84b30de26994e890dea","terms":"4ea378615f7b444634d3f3addc5c5ab18c4a694b3e0463d97fc8207010ab7ee0","semantics":2}','9f999c765f8b4891e8911858235e00c2de70e1c61d5b36afecc8dce14ac6480c');
INSERT INTO "audit_event" VALUES(66,'agent:1',47,'2027-01-02 15:03:31.810605','action.running','worker','ea8fea870dc24fa8a5e1b4068a91293d','{"attempt":1,"policy":2,"status":"running","digest":"cfd5f8476328359032d9aff50781968f03ccade366bfc84b30de26994e890dea","semantics":2}','b8b7a644a37fc16142d5517426e747f506b31bde1312c6ed905ff3ba78c83a65');
INSERT INTO "audit_event" VALUES(67,'agent:1',48,'2027-01-02 15:03:31.813816','action.succeeded','worker','ea8fea870dc24fa8a5e1b4068a91293d','{"status":"succeeded","digest":"cfd5f8476328359032d9aff50781968f03ccade366bfc84b30de26994e890dea"}','9ebf32f183f2116090132a7eb71734bc98b85748099f806726a49800a489f22f');
INSERT INTO "audit_event" VALUES(68,'agent:1',49,'2027-01-02 15:03:31.820138','action.reversed','user:1','ea8fea870dc24fa8a5e1b4068a91293d','{"cause":"reversed","status":"failed","digest":"cfd5f8476328359032d9aff50781968f03ccade366bfc84b30de26994e890dea"}','d754af821d1436b11934f6a2397583379217b8fcb87e2c117e6656d91181381e');
INSERT INTO "audit_event" VALUES(69,'administration',17,'2027-01-02 15:03:31.869708','policy.published','cli',NULL,'{"version":3,"digest":"5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9","source":"file"}','fae098be95f76e322959d1705d24ef8865a7322e10c57c7a5c1e2bef70e231ea');
INSERT INTO "audit_event" VALUES(70,'administration',18,'2027-01-02 15:03:31.913574','policy.published','cli',NULL,'{"version":4,"digest":"edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82","source":"file"}','8171e9b2dc8a7fb90ffd79b27eb56038e4aed97efdf496f64dba9ca51bc3d819');
INSERT INTO "audit_event" VALUES(71,'agent:1',50,'2027-01-02 15:03:31.937227','action.proposed','key:1','b886eb2593c5431ca4c2804bcf34cd55','{"token":null,"tool":"pay","policy":4,"requirements":[],"status":"approved","digest":"02e463b54f40deaf3de789fcd786dd39f5c6ef9361e7dcdf5d4da7484664e37f","terms":"38f8f8b7567b35c5d57812d427cc4bec5f29b8e6cdc7c47806d8709212e54e74","semantics":2}','199ef186e09c1829492bf70eb388b2da6c9f19cf4a359be3ece5eca1a20bd658');
INSERT INTO "audit_event" VALUES(72,'agent:1',51,'2027-01-02 15:03:31.941349','action.running','worker','b886eb2593c5431ca4c2804bcf34cd55','{"attempt":1,"policy":4,"status":"running","digest":"02e463b54f40deaf3de789fcd786dd39f5c6ef9361e7dcdf5d4da7484664e37f","semantics":2}','95539f627ac53c242c524ed720fa3e31445864eea8cb3490e6aae99a7e3b6547');
INSERT INTO "audit_event" VALUES(73,'agent:1',52,'2027-01-02 15:03:31.944843','action.accepted','worker','b886eb2593c5431ca4c2804bcf34cd55','{"status":"running","digest":"02e463b54f40deaf3de789fcd786dd39f5c6ef9361e7dcdf5d4da7484664e37f"}','32cfdd155f80880d5b81f7b48014d27844d82947c968d841544db25f08e861db');
INSERT INTO "audit_event" VALUES(74,'agent:1',53,'2027-01-02 15:03:31.966160','run.reported','key:1',NULL,'{"events":[1]}','8fd805b40886eb4456b9c16839e0003d2abc34a9bf03cd5eff1032a544377175');
INSERT INTO "audit_event" VALUES(75,'administration',19,'2027-01-02 15:03:32.008731','policy.published','cli',NULL,'{"version":5,"digest":"f93464a4def32e25c3682e95304c21950502ac25236e38b4e226a1ad5162a305","source":"file"}','9283010fa2d10facf5cbec0e38e7b70514fc79dcc04e36ed96857a0cf82f3d9f');
INSERT INTO "audit_event" VALUES(76,'administration',20,'2027-01-02 15:03:32.053894','policy.published','cli',NULL,'{"version":6,"digest":"abaddd29cdb159209f557997b22699f74f22e99cd611fb40c79900a5770609e5","source":"file"}','467bfc37b748269e81744b110957942a22e8e98dcb34dde63ad0b75ddb49ad41');
INSERT INTO "audit_event" VALUES(77,'administration',21,'2027-01-02 15:03:32.120880','policy.published','cli',NULL,'{"version":7,"digest":"b38c8540b7896881f12bbc7e5389cac7926dc40a703663d3e2b2b05054563248","source":"file"}','d2fd4cd9b3f0afe44bac1555bd52d24518645b92f67a87290cc7cc1fa6954020');
INSERT INTO "audit_event" VALUES(78,'administration',22,'2027-01-02 15:03:32.166901','policy.published','cli',NULL,'{"version":8,"digest":"7df3781acb43b8966a45a60fdc1100f71f88ad155eec0e98cbcf2518e67f4f31","source":"file"}','fa9d3bd7302a9d0cce38bb567353bcfd81100f855438d53ea5d0cef4055c34b2');
INSERT INTO "audit_event" VALUES(79,'administration',23,'2027-01-02 15:03:32.214342','policy.published','cli',NULL,'{"version":9,"digest":"d3a6ed692d758d7923e5fa7cf8823bd6cb6e8daf6f6095c8f9ec22754bc5e854","source":"file"}','0ac3a5dcb7dd183423eac3a0b9dac71b282387c96e3dddb998b2208957ea53c7');
INSERT INTO "audit_event" VALUES(80,'administration',24,'2027-01-02 15:03:32.243026','list.added','user:4',NULL,'{"list":"payees","entries":[1],"digests":["e42d5bf00d812632184de2365f68f60dc629afec8ce4aea83049a19f596508e8"]}','23436e39b89422b62df5fcb323b363658a30310c300689a624d1f06a87e54e66');
INSERT INTO "audit_event" VALUES(81,'administration',25,'2027-01-02 15:03:32.246219','key.created','cli',NULL,'{"agent":6,"key":3}','ace40b6620555859b95b6c99efe20b2450f6917f3b8921ea2812433b777f3bee');
INSERT INTO "audit_event" VALUES(82,'agent:6',1,'2027-01-02 15:03:32.265092','token.minted','key:3',NULL,'{"token":2,"tools":["get_order","write_to"]}','ab6ee853ff0aaa4974e441eb65d0d0cd78926bb4e88d02547c8b43f5b388ba83');
INSERT INTO "audit_event" VALUES(83,'agent:6',2,'2027-01-02 15:03:32.265092','token.request','key:3',NULL,'{"token":2,"message":1,"digest":"0d41090bd22de8abf3ac884fcc872259af458bf8e75020634f4593c6933f0ad2"}','4c497a05142fc5dbb69b322c127c59b65b84af9ef67a283095df08980271af5d');
INSERT INTO "audit_event" VALUES(84,'agent:6',3,'2027-01-02 15:03:32.286832','action.proposed','key:3','35015891ecb84e3ba411af23a486f4d0','{"token":2,"tool":"get_order","policy":9,"requirements":[],"status":"approved","digest":"f605ff87b8d2edce6dc2b682290efd716508e681fdd9a72f0ec99e724ecc03d1","terms":"0d7e68e334c3813c13e0194d138801c715faf794a781278d676893c959769a1a","semantics":2}','49cb51148c14fcad8327063e32f7f122d0d9b5ab1f245385678576c1bf1f2f43');
INSERT INTO "audit_event" VALUES(85,'agent:6',4,'2027-01-02 15:03:32.291458','action.running','worker','35015891ecb84e3ba411af23a486f4d0','{"attempt":1,"policy":9,"status":"running","digest":"f605ff87b8d2edce6dc2b682290efd716508e681fdd9a72f0ec99e724ecc03d1","semantics":2}','760e2e877b704cb87b9b9baedfa5eb6f74737aaf049e77a76b364dd92907c830');
INSERT INTO "audit_event" VALUES(86,'agent:6',5,'2027-01-02 15:03:32.294958','action.succeeded','worker','35015891ecb84e3ba411af23a486f4d0','{"status":"succeeded","digest":"f605ff87b8d2edce6dc2b682290efd716508e681fdd9a72f0ec99e724ecc03d1"}','67623cf8e7fab17ced9036dbfbac995997e3865b77a51c04d88e1ca15c2046c6');
INSERT INTO "audit_event" VALUES(87,'agent:6',6,'2027-01-02 15:03:32.316082','action.proposed','key:3','d32073d58c9845c58ebd36feb59f2b7e','{"token":2,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"72c134dfc4afbc9ef9fe11c75eed908ccbeb228cea53ae67959576f986bb3a76","terms":"3f8e613dbdfe0563fbfbb43a50cf23126fa9b9d254a0784e65f8994758e09fcb","semantics":2}','9dda1b5980216647fb7cab77219a16f7e6c07309f2439748bc38f184cb476318');
INSERT INTO "audit_event" VALUES(88,'agent:6',7,'2027-01-02 15:03:32.320334','action.running','worker','d32073d58c9845c58ebd36feb59f2b7e','{"attempt":1,"policy":9,"status":"running","digest":"72c134dfc4afbc9ef9fe11c75eed908ccbeb228cea53ae67959576f986bb3a76","semantics":2}','6b9979eff23939bf6462463bbac6178a585f57540cb2b5c61d21aad2fc26568c');
INSERT INTO "audit_event" VALUES(89,'agent:6',8,'2027-01-02 15:03:32.323414','action.succeeded','worker','d32073d58c9845c58ebd36feb59f2b7e','{"status":"succeeded","digest":"72c134dfc4afbc9ef9fe11c75eed908ccbeb228cea53ae67959576f986bb3a76"}','7b39819c917854f32f535d188af0cb951df47c3e15b357c825a413cbc2f4d7a1');
INSERT INTO "audit_event" VALUES(90,'agent:6',9,'2027-01-02 15:03:32.344592','action.proposed','key:3','d4a5eef1c4b945318e271b1af51ceb13','{"token":2,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"87015ab6c7964c86a0154315113a0b8dbf66f5b4400ba78f84231ab8b2ffc6ac","terms":"4db514fb6753cedadbca7679a28e466188bfd0dc11bc1c6657f45f42954d40ac","semantics":2}','171c432570cf0d980e99007f949f538693a6750d47e4e7c971db71e20545ae8b');
INSERT INTO "audit_event" VALUES(91,'agent:6',10,'2027-01-02 15:03:32.348291','action.running','worker','d4a5eef1c4b945318e271b1af51ceb13','{"attempt":1,"policy":9,"status":"running","digest":"87015ab6c7964c86a0154315113a0b8dbf66f5b4400ba78f84231ab8b2ffc6ac","semantics":2}','6a649ddbf0fd044ff469d1b0047ed36d0b74cbda4122005e4e95caeeec0f2789');
INSERT INTO "audit_event" VALUES(92,'agent:6',11,'2027-01-02 15:03:32.350996','action.succeeded','worker','d4a5eef1c4b945318e271b1af51ceb13','{"status":"succeeded","digest":"87015ab6c7964c86a0154315113a0b8dbf66f5b4400ba78f84231ab8b2ffc6ac"}','72843d53c4cff88e3f7cd771e89ffdf7a547a9019f555f2ecf8a18591c4f508b');
INSERT INTO "audit_event" VALUES(93,'agent:6',12,'2027-01-02 15:03:32.370290','action.proposed','key:3','3e2cd101f83c4406a6e3760915e4f89c','{"token":2,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"7a40bada0fd59a64d2aeb6a54af1e990d796ec727661aed15286ec56b1ab27ce","terms":"afc2cf955ac5a815fecc3ad9d58f8d3cc3c4a6b54967354e85ad78a9c6b2425e","semantics":2}','4252f5357c85c7df92af66ce1a9556cf00cf1e7d3db682f61fe899ba243b9939');
INSERT INTO "audit_event" VALUES(94,'agent:6',13,'2027-01-02 15:03:32.373984','action.running','worker','3e2cd101f83c4406a6e3760915e4f89c','{"attempt":1,"policy":9,"status":"running","digest":"7a40bada0fd59a64d2aeb6a54af1e990d796ec727661aed15286ec56b1ab27ce","semantics":2}','428ecb92285bc88a64a349eee74b652fa1db3fa318c3b7f26f491755b24777c0');
INSERT INTO "audit_event" VALUES(95,'agent:6',14,'2027-01-02 15:03:32.376575','action.succeeded','worker','3e2cd101f83c4406a6e3760915e4f89c','{"status":"succeeded","digest":"7a40bada0fd59a64d2aeb6a54af1e990d796ec727661aed15286ec56b1ab27ce"}','d9f6a57652073e70e2e745a5202010f4f33cbf36002ac7c0e838c5f387b068fb');
INSERT INTO "audit_event" VALUES(96,'agent:6',15,'2027-01-02 15:03:32.395992','action.proposed','key:3','19adc38dfc804e92b4649644639a53c5','{"token":2,"tool":"write_to","policy":9,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e","terms":"4ab9f1d8dd0b6ad80ba7ab0ebb153d4647d51a826a0a7ae93a20906eea8be66b","semantics":2}','90c8b332aa1f095e732d85e44acc5b62251734d382a70ba3c11fc185265b45a9');
INSERT INTO "audit_event" VALUES(97,'agent:6',16,'2027-01-02 15:03:32.405235','action.approved','user:1','19adc38dfc804e92b4649644639a53c5','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e"}','35fd35051e4f3f0b38c961fe29d1a43acc5b410ce7821edb1599ae1174565a9e');
INSERT INTO "audit_event" VALUES(98,'agent:6',17,'2027-01-02 15:03:32.415423','action.running','worker','19adc38dfc804e92b4649644639a53c5','{"attempt":1,"policy":9,"status":"running","digest":"a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e","semantics":2}','e59bcf3c7efbf60312fcd8f14f3b5ad6761288c6d56d59567cf7bd6987697787');
INSERT INTO "audit_event" VALUES(99,'agent:6',18,'2027-01-02 15:03:32.420189','action.succeeded','worker','19adc38dfc804e92b4649644639a53c5','{"status":"succeeded","digest":"a2de7cc4a127361a061d16f05d72db80069a3478c346906ca085d6b5ae30898e"}','9742f1c2be1748afa3074f6419dfd7d2ba2b1fca777ebbef3c6c37c40a00781e');
INSERT INTO "audit_event" VALUES(100,'agent:1',54,'2027-01-02 15:03:32.439228','token.minted','key:1',NULL,'{"token":3,"tools":["refund"]}','310ca358a6c43898622ea4cf2c982b2f8698f872c477209aa6521e0a70612130');
INSERT INTO "audit_event" VALUES(101,'administration',26,'2027-01-02 15:03:32.495559','policy.published','cli',NULL,'{"version":10,"digest":"24175f88a0ac3152480797e3b24c22ece3336691285f6bc4c12011dcd5de5f6a","source":"file"}','102bd7ab739f44c8581cb5651c1e19b652484491bf2ed65768a790b48e7054a3');
INSERT INTO "audit_event" VALUES(102,'administration',27,'2027-01-02 15:03:32.543407','policy.published','cli',NULL,'{"version":11,"digest":"cba173ef133dc0e499bc6e6264c8fbb77f59fcd7021fc4e75ee03ac92c878b2e","source":"file"}','4a98a00f93e0597e127a7244fb9c507f5f2b85b7ddfdae6b8c7ea3b20d5b836f');
INSERT INTO "audit_event" VALUES(103,'administration',28,'2027-01-02 15:03:32.557191','credential.set','cli',NULL,'{"connector":"bank","binding":"904dbd467a14b072e91157f05d36a6272f4223532ee775d63df30addc2db4f5c","part":"certificate"}','13649595ee496c0e1f226345edecd6142421ef77a6686d34ca7b74ecba2d9e9e');
INSERT INTO "audit_event" VALUES(104,'agent:1',55,'2027-01-02 15:03:32.577034','action.proposed','key:1','a819885445b34e5db2d3037eeb724e76','{"token":null,"tool":"refund","policy":11,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"a1ff897fdfe21df2be7df70948f490219537a6efd978828c5cd73cfa66ea573b","terms":"b4fd9d0008f9b6ae80e246d1097e2fd6ae384cee16413c1c131888ba6aad0509","semantics":2}','25b8acabcdec4d085033c20247b4c5117ae04f1cf2194c88a93c159e0825b139');
INSERT INTO "audit_event" VALUES(105,'agent:1',56,'2027-01-02 15:03:32.608624','action.proposed','key:1','b203e222bbb34350823e7d66255f5e0e','{"token":null,"tool":"refund","policy":11,"requirements":[{"group":"finance","approvals":2}],"status":"pending","digest":"fb7de710a60edd36e64bf9c67a8bd2de4a8c9bbecf86bd377353ff5b69184981","terms":"a83be080df0df4aac6299dea8688214e9711d0357537609f58941517d8bc3fca","semantics":2}','9b1145b6fcf6ab3ce1b7c526bb80600555d7496d515e511aae96f582cbd5481a');
INSERT INTO "audit_event" VALUES(106,'agent:1',57,'2027-01-02 15:03:32.618331','action.endorsed','user:4','b203e222bbb34350823e7d66255f5e0e','{"groups":["finance"],"stepped_up":false,"status":"pending","digest":"fb7de710a60edd36e64bf9c67a8bd2de4a8c9bbecf86bd377353ff5b69184981"}','d661c0ad010160ddfefdab1c827e9fac4267dcca1f9fb92e7a32b11e65306b9d');
INSERT INTO "audit_event" VALUES(107,'agent:1',58,'2027-01-02 15:03:32.644794','action.proposed','key:1','26ad6cbb4ce546d18146373ea8e6fc27','{"token":null,"tool":"refund","policy":11,"requirements":[],"status":"approved","digest":"a7fc67dc5df153212559631adb65fdbd991842c5ab8b045a45e7e3939fd2f840","terms":"ea65f901971c1ee524021913cd783e9da27590246b41a0e120db281f1ecdbda2","semantics":2}','abac3e29387e054ab72a72628d111c17bd71edf519dbca7f0f6036979549bd67');
INSERT INTO "audit_event" VALUES(108,'agent:1',59,'2027-01-02 15:03:32.669676','action.proposed','key:1','858134cfaa9e495eab44e0ef23959f44','{"token":null,"tool":"send_message","policy":11,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"9a29afc19a0eaf76e3111e0fefc4bef342178f2f78bfc1b654ea4a78ec12cc10","terms":"18ff904f82383ab99b7de8559be23980d5e3d8376331adae6ad23a4efe252842","semantics":2}','69fc9d9a9b214b778c8bc1eed80f09b48e4517a0124584d249421a92d87c097b');
INSERT INTO "audit_event" VALUES(109,'agent:1',60,'2027-01-02 15:03:32.678695','action.approved','user:1','858134cfaa9e495eab44e0ef23959f44','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"9a29afc19a0eaf76e3111e0fefc4bef342178f2f78bfc1b654ea4a78ec12cc10"}','daa3a8f44b944b4296b6e62f6088ed9b9551aa73bc97e84d88055fabcd99709c');
INSERT INTO "audit_event" VALUES(110,'agent:1',61,'2027-01-02 15:03:32.688284','action.running','worker','858134cfaa9e495eab44e0ef23959f44','{"attempt":1,"policy":11,"status":"running","digest":"9a29afc19a0eaf76e3111e0fefc4bef342178f2f78bfc1b654ea4a78ec12cc10","semantics":2}','25d08bb449b4fc7134024b025bdb23c9706e5c0a90a0760bff9326fa71a8c0c6');
INSERT INTO "audit_event" VALUES(111,'agent:1',62,'2027-01-02 15:03:32.711083','action.proposed','key:1','674b07db39ac429699a4756f6f4dc4f6','{"token":null,"tool":"cancel_order","policy":11,"requirements":[],"status":"checking","digest":"31a6a4e2c4d7e20e24b9078d0865859cab376ca1a236da60eb39815cf8c972a7","terms":"09d5d8578fdc53c8a493d8229e0680d9845ceee8865e9b0d57bcd7283706c3ea","semantics":2}','57ad1b955d831b712d69d18c2bb5cb8b9a6714cef1b144a7642653e472551892');
INSERT INTO "audit_event" VALUES(112,'agent:1',63,'2027-01-02 15:03:32.732727','action.proposed','key:1','d32cabecc9844d21b84146b89dca082b','{"token":null,"tool":"get_order","policy":11,"requirements":[],"status":"approved","digest":"cae8d7c3b28c6a6ca8151f83a08d8df913a3c1c50e0d3fba86a5ed0917fe45c6","terms":"d2634d5ecd9e82f0ffb4820116dc26c43516a28224bb306a9b4e9fa5d7c4775a","semantics":2}','5b91b0eb86b622d93bc9496d9245f170388787673b3f2f386bc40288efb45922');
INSERT INTO "audit_event" VALUES(113,'administration',29,'2027-01-02 15:03:32.757809','alert.raised','monitor',NULL,'{"alert":1,"tools":["refund"],"detector":"rate","agents":[1],"response":"alert"}','ea0c5367c8d18982bcc00f88b8e6d510d1fd6a4311f03693f5d25af57f1346ac');
INSERT INTO "audit_event" VALUES(114,'administration',30,'2027-01-02 15:03:32.759835','agent.mode','cli',NULL,'{"agent":3,"mode":"supervised"}','d4278349930267ee77e47db16471be41050f41d545a6ae8213cf5e3ec61cc4cb');
INSERT INTO "audit_event" VALUES(115,'administration',31,'2027-01-02 15:03:32.762150','key.created','cli',NULL,'{"agent":2,"key":4}','178aa8155b019c4f9007513c8c8092a5f045ce2cd000f37a790e695fd5a647dc');
INSERT INTO "audit_event" VALUES(116,'administration',32,'2027-01-02 15:03:32.763559','key.revoked','cli',NULL,'{"agent":2,"key":4}','6004a48effdedd7812d19474b8633fe7dce21940f73de38ebe33275d3c2a8d29');
INSERT INTO "audit_event" VALUES(117,'administration',33,'2027-01-02 15:03:32.767504','halt.started','cli',NULL,'{"halt":1,"scope":"agent","name":"other-bot"}','e177e5470e2102b9f360efd6e586004c73a31dd2965ce0181fa6659c10ef07a3');
INSERT INTO "audit_event" VALUES(118,'administration',34,'2027-01-02 15:03:32.771801','halt.reached','cli',NULL,'{"halt":1,"in_flight":[],"unreached":[]}','b430cbe2271cd216c9a62935a9dde7c9457b44bea443213de1f2c57a917dce4d');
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
INSERT INTO "auth_permission" VALUES(33,9,'add_usermessage','Can add user message');
INSERT INTO "auth_permission" VALUES(34,9,'change_usermessage','Can change user message');
INSERT INTO "auth_permission" VALUES(35,9,'delete_usermessage','Can delete user message');
INSERT INTO "auth_permission" VALUES(36,9,'view_usermessage','Can view user message');
INSERT INTO "auth_permission" VALUES(37,10,'add_connector','Can add connector');
INSERT INTO "auth_permission" VALUES(38,10,'change_connector','Can change connector');
INSERT INTO "auth_permission" VALUES(39,10,'delete_connector','Can delete connector');
INSERT INTO "auth_permission" VALUES(40,10,'view_connector','Can view connector');
INSERT INTO "auth_permission" VALUES(41,11,'add_credential','Can add credential');
INSERT INTO "auth_permission" VALUES(42,11,'change_credential','Can change credential');
INSERT INTO "auth_permission" VALUES(43,11,'delete_credential','Can delete credential');
INSERT INTO "auth_permission" VALUES(44,11,'view_credential','Can view credential');
INSERT INTO "auth_permission" VALUES(45,12,'add_breaker','Can add breaker');
INSERT INTO "auth_permission" VALUES(46,12,'change_breaker','Can change breaker');
INSERT INTO "auth_permission" VALUES(47,12,'delete_breaker','Can delete breaker');
INSERT INTO "auth_permission" VALUES(48,12,'view_breaker','Can view breaker');
INSERT INTO "auth_permission" VALUES(49,13,'add_slot','Can add slot');
INSERT INTO "auth_permission" VALUES(50,13,'change_slot','Can change slot');
INSERT INTO "auth_permission" VALUES(51,13,'delete_slot','Can delete slot');
INSERT INTO "auth_permission" VALUES(52,13,'view_slot','Can view slot');
INSERT INTO "auth_permission" VALUES(53,14,'add_errand','Can add errand');
INSERT INTO "auth_permission" VALUES(54,14,'change_errand','Can change errand');
INSERT INTO "auth_permission" VALUES(55,14,'delete_errand','Can delete errand');
INSERT INTO "auth_permission" VALUES(56,14,'view_errand','Can view errand');
INSERT INTO "auth_permission" VALUES(57,15,'add_policyversion','Can add policy version');
INSERT INTO "auth_permission" VALUES(58,15,'change_policyversion','Can change policy version');
INSERT INTO "auth_permission" VALUES(59,15,'delete_policyversion','Can delete policy version');
INSERT INTO "auth_permission" VALUES(60,15,'view_policyversion','Can view policy version');
INSERT INTO "auth_permission" VALUES(61,16,'add_adminedit','Can add admin edit');
INSERT INTO "auth_permission" VALUES(62,16,'change_adminedit','Can change admin edit');
INSERT INTO "auth_permission" VALUES(63,16,'delete_adminedit','Can delete admin edit');
INSERT INTO "auth_permission" VALUES(64,16,'view_adminedit','Can view admin edit');
INSERT INTO "auth_permission" VALUES(65,17,'add_limit','Can add limit');
INSERT INTO "auth_permission" VALUES(66,17,'change_limit','Can change limit');
INSERT INTO "auth_permission" VALUES(67,17,'delete_limit','Can delete limit');
INSERT INTO "auth_permission" VALUES(68,17,'view_limit','Can view limit');
INSERT INTO "auth_permission" VALUES(69,18,'add_rule','Can add rule');
INSERT INTO "auth_permission" VALUES(70,18,'change_rule','Can change rule');
INSERT INTO "auth_permission" VALUES(71,18,'delete_rule','Can delete rule');
INSERT INTO "auth_permission" VALUES(72,18,'view_rule','Can view rule');
INSERT INTO "auth_permission" VALUES(73,19,'add_tool','Can add tool');
INSERT INTO "auth_permission" VALUES(74,19,'change_tool','Can change tool');
INSERT INTO "auth_permission" VALUES(75,19,'delete_tool','Can delete tool');
INSERT INTO "auth_permission" VALUES(76,19,'view_tool','Can view tool');
INSERT INTO "auth_permission" VALUES(77,20,'add_tier','Can add tier');
INSERT INTO "auth_permission" VALUES(78,20,'change_tier','Can change tier');
INSERT INTO "auth_permission" VALUES(79,20,'delete_tier','Can delete tier');
INSERT INTO "auth_permission" VALUES(80,20,'view_tier','Can view tier');
INSERT INTO "auth_permission" VALUES(81,21,'add_grant','Can add grant');
INSERT INTO "auth_permission" VALUES(82,21,'change_grant','Can change grant');
INSERT INTO "auth_permission" VALUES(83,21,'delete_grant','Can delete grant');
INSERT INTO "auth_permission" VALUES(84,21,'view_grant','Can view grant');
INSERT INTO "auth_permission" VALUES(85,22,'add_monitor','Can add monitor');
INSERT INTO "auth_permission" VALUES(86,22,'change_monitor','Can change monitor');
INSERT INTO "auth_permission" VALUES(87,22,'delete_monitor','Can delete monitor');
INSERT INTO "auth_permission" VALUES(88,22,'view_monitor','Can view monitor');
INSERT INTO "auth_permission" VALUES(89,23,'add_fileitem','Can add file item');
INSERT INTO "auth_permission" VALUES(90,23,'change_fileitem','Can change file item');
INSERT INTO "auth_permission" VALUES(91,23,'delete_fileitem','Can delete file item');
INSERT INTO "auth_permission" VALUES(92,23,'view_fileitem','Can view file item');
INSERT INTO "auth_permission" VALUES(93,24,'add_mask','Can add mask');
INSERT INTO "auth_permission" VALUES(94,24,'change_mask','Can change mask');
INSERT INTO "auth_permission" VALUES(95,24,'delete_mask','Can delete mask');
INSERT INTO "auth_permission" VALUES(96,24,'view_mask','Can view mask');
INSERT INTO "auth_permission" VALUES(97,25,'add_listentry','Can add list entry');
INSERT INTO "auth_permission" VALUES(98,25,'change_listentry','Can change list entry');
INSERT INTO "auth_permission" VALUES(99,25,'delete_listentry','Can delete list entry');
INSERT INTO "auth_permission" VALUES(100,25,'view_listentry','Can view list entry');
INSERT INTO "auth_permission" VALUES(101,26,'add_valuelist','Can add list');
INSERT INTO "auth_permission" VALUES(102,26,'change_valuelist','Can change list');
INSERT INTO "auth_permission" VALUES(103,26,'delete_valuelist','Can delete list');
INSERT INTO "auth_permission" VALUES(104,26,'view_valuelist','Can view list');
INSERT INTO "auth_permission" VALUES(105,27,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(106,27,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(107,27,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(108,27,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(109,28,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(110,28,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(111,28,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(112,28,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(113,29,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(114,29,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(115,29,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(116,29,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(117,30,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(118,30,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(119,30,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(120,30,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(121,31,'add_viewer','Can add viewer');
INSERT INTO "auth_permission" VALUES(122,31,'change_viewer','Can change viewer');
INSERT INTO "auth_permission" VALUES(123,31,'delete_viewer','Can delete viewer');
INSERT INTO "auth_permission" VALUES(124,31,'view_viewer','Can view viewer');
INSERT INTO "auth_permission" VALUES(125,32,'add_rereading','Can add rereading');
INSERT INTO "auth_permission" VALUES(126,32,'change_rereading','Can change rereading');
INSERT INTO "auth_permission" VALUES(127,32,'delete_rereading','Can delete rereading');
INSERT INTO "auth_permission" VALUES(128,32,'view_rereading','Can view rereading');
INSERT INTO "auth_permission" VALUES(129,33,'add_tally','Can add tally');
INSERT INTO "auth_permission" VALUES(130,33,'change_tally','Can change tally');
INSERT INTO "auth_permission" VALUES(131,33,'delete_tally','Can delete tally');
INSERT INTO "auth_permission" VALUES(132,33,'view_tally','Can view tally');
INSERT INTO "auth_permission" VALUES(133,34,'add_searchentry','Can add search entry');
INSERT INTO "auth_permission" VALUES(134,34,'change_searchentry','Can change search entry');
INSERT INTO "auth_permission" VALUES(135,34,'delete_searchentry','Can delete search entry');
INSERT INTO "auth_permission" VALUES(136,34,'view_searchentry','Can view search entry');
INSERT INTO "auth_permission" VALUES(137,35,'add_backfill','Can add backfill');
INSERT INTO "auth_permission" VALUES(138,35,'change_backfill','Can change backfill');
INSERT INTO "auth_permission" VALUES(139,35,'delete_backfill','Can delete backfill');
INSERT INTO "auth_permission" VALUES(140,35,'view_backfill','Can view backfill');
INSERT INTO "auth_permission" VALUES(141,36,'add_knownvalue','Can add known value');
INSERT INTO "auth_permission" VALUES(142,36,'change_knownvalue','Can change known value');
INSERT INTO "auth_permission" VALUES(143,36,'delete_knownvalue','Can delete known value');
INSERT INTO "auth_permission" VALUES(144,36,'view_knownvalue','Can view known value');
INSERT INTO "auth_permission" VALUES(145,37,'add_sentvalue','Can add sent value');
INSERT INTO "auth_permission" VALUES(146,37,'change_sentvalue','Can change sent value');
INSERT INTO "auth_permission" VALUES(147,37,'delete_sentvalue','Can delete sent value');
INSERT INTO "auth_permission" VALUES(148,37,'view_sentvalue','Can view sent value');
INSERT INTO "auth_permission" VALUES(149,38,'add_countedvalue','Can add counted value');
INSERT INTO "auth_permission" VALUES(150,38,'change_countedvalue','Can change counted value');
INSERT INTO "auth_permission" VALUES(151,38,'delete_countedvalue','Can delete counted value');
INSERT INTO "auth_permission" VALUES(152,38,'view_countedvalue','Can view counted value');
INSERT INTO "auth_permission" VALUES(153,39,'add_cursor','Can add cursor');
INSERT INTO "auth_permission" VALUES(154,39,'change_cursor','Can change cursor');
INSERT INTO "auth_permission" VALUES(155,39,'delete_cursor','Can delete cursor');
INSERT INTO "auth_permission" VALUES(156,39,'view_cursor','Can view cursor');
INSERT INTO "auth_permission" VALUES(157,40,'add_slackrequest','Can add slack request');
INSERT INTO "auth_permission" VALUES(158,40,'change_slackrequest','Can change slack request');
INSERT INTO "auth_permission" VALUES(159,40,'delete_slackrequest','Can delete slack request');
INSERT INTO "auth_permission" VALUES(160,40,'view_slackrequest','Can view slack request');
INSERT INTO "auth_permission" VALUES(161,41,'add_channel','Can add channel');
INSERT INTO "auth_permission" VALUES(162,41,'change_channel','Can change channel');
INSERT INTO "auth_permission" VALUES(163,41,'delete_channel','Can delete channel');
INSERT INTO "auth_permission" VALUES(164,41,'view_channel','Can view channel');
INSERT INTO "auth_permission" VALUES(165,42,'add_emailchannel','Can add e-mail channel');
INSERT INTO "auth_permission" VALUES(166,42,'change_emailchannel','Can change e-mail channel');
INSERT INTO "auth_permission" VALUES(167,42,'delete_emailchannel','Can delete e-mail channel');
INSERT INTO "auth_permission" VALUES(168,42,'view_emailchannel','Can view e-mail channel');
INSERT INTO "auth_permission" VALUES(169,43,'add_slackchannel','Can add Slack channel');
INSERT INTO "auth_permission" VALUES(170,43,'change_slackchannel','Can change Slack channel');
INSERT INTO "auth_permission" VALUES(171,43,'delete_slackchannel','Can delete Slack channel');
INSERT INTO "auth_permission" VALUES(172,43,'view_slackchannel','Can view Slack channel');
INSERT INTO "auth_permission" VALUES(173,44,'add_webhookchannel','Can add webhook');
INSERT INTO "auth_permission" VALUES(174,44,'change_webhookchannel','Can change webhook');
INSERT INTO "auth_permission" VALUES(175,44,'delete_webhookchannel','Can delete webhook');
INSERT INTO "auth_permission" VALUES(176,44,'view_webhookchannel','Can view webhook');
INSERT INTO "auth_permission" VALUES(177,45,'add_delivery','Can add delivery');
INSERT INTO "auth_permission" VALUES(178,45,'change_delivery','Can change delivery');
INSERT INTO "auth_permission" VALUES(179,45,'delete_delivery','Can delete delivery');
INSERT INTO "auth_permission" VALUES(180,45,'view_delivery','Can view delivery');
INSERT INTO "auth_permission" VALUES(181,46,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(182,46,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(183,46,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(184,46,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(185,47,'add_slacklink','Can add Slack link');
INSERT INTO "auth_permission" VALUES(186,47,'change_slacklink','Can change Slack link');
INSERT INTO "auth_permission" VALUES(187,47,'delete_slacklink','Can delete Slack link');
INSERT INTO "auth_permission" VALUES(188,47,'view_slacklink','Can view Slack link');
INSERT INTO "auth_permission" VALUES(189,48,'add_fleetnotice','Can add fleet notice');
INSERT INTO "auth_permission" VALUES(190,48,'change_fleetnotice','Can change fleet notice');
INSERT INTO "auth_permission" VALUES(191,48,'delete_fleetnotice','Can delete fleet notice');
INSERT INTO "auth_permission" VALUES(192,48,'view_fleetnotice','Can view fleet notice');
INSERT INTO "auth_permission" VALUES(193,49,'add_memory','Can add memory');
INSERT INTO "auth_permission" VALUES(194,49,'change_memory','Can change memory');
INSERT INTO "auth_permission" VALUES(195,49,'delete_memory','Can delete memory');
INSERT INTO "auth_permission" VALUES(196,49,'view_memory','Can view memory');
INSERT INTO "auth_permission" VALUES(197,50,'add_progress','Can add progress');
INSERT INTO "auth_permission" VALUES(198,50,'change_progress','Can change progress');
INSERT INTO "auth_permission" VALUES(199,50,'delete_progress','Can delete progress');
INSERT INTO "auth_permission" VALUES(200,50,'view_progress','Can view progress');
INSERT INTO "auth_permission" VALUES(201,51,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(202,51,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(203,51,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(204,51,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(205,52,'add_runevent','Can add run event');
INSERT INTO "auth_permission" VALUES(206,52,'change_runevent','Can change run event');
INSERT INTO "auth_permission" VALUES(207,52,'delete_runevent','Can delete run event');
INSERT INTO "auth_permission" VALUES(208,52,'view_runevent','Can view run event');
INSERT INTO "auth_permission" VALUES(209,53,'add_worker','Can add worker');
INSERT INTO "auth_permission" VALUES(210,53,'change_worker','Can change worker');
INSERT INTO "auth_permission" VALUES(211,53,'delete_worker','Can delete worker');
INSERT INTO "auth_permission" VALUES(212,53,'view_worker','Can view worker');
INSERT INTO "auth_permission" VALUES(213,54,'add_alertitem','Can add alert item');
INSERT INTO "auth_permission" VALUES(214,54,'change_alertitem','Can change alert item');
INSERT INTO "auth_permission" VALUES(215,54,'delete_alertitem','Can delete alert item');
INSERT INTO "auth_permission" VALUES(216,54,'view_alertitem','Can view alert item');
INSERT INTO "auth_permission" VALUES(217,55,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(218,55,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(219,55,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(220,55,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(221,56,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(222,56,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(223,56,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(224,56,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(225,57,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(226,57,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(227,57,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(228,57,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(229,58,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(230,58,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(231,58,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(232,58,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(233,59,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(234,59,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(235,59,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(236,59,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(237,60,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(238,60,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(239,60,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(240,60,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(241,61,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(242,61,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(243,61,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(244,61,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(245,62,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(246,62,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(247,62,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(248,62,'view_emailconfirmation','Can view email confirmation');
INSERT INTO "auth_permission" VALUES(249,63,'add_authenticator','Can add authenticator');
INSERT INTO "auth_permission" VALUES(250,63,'change_authenticator','Can change authenticator');
INSERT INTO "auth_permission" VALUES(251,63,'delete_authenticator','Can delete authenticator');
INSERT INTO "auth_permission" VALUES(252,63,'view_authenticator','Can view authenticator');
INSERT INTO "auth_permission" VALUES(253,64,'add_socialaccount','Can add social account');
INSERT INTO "auth_permission" VALUES(254,64,'change_socialaccount','Can change social account');
INSERT INTO "auth_permission" VALUES(255,64,'delete_socialaccount','Can delete social account');
INSERT INTO "auth_permission" VALUES(256,64,'view_socialaccount','Can view social account');
INSERT INTO "auth_permission" VALUES(257,65,'add_socialapp','Can add social application');
INSERT INTO "auth_permission" VALUES(258,65,'change_socialapp','Can change social application');
INSERT INTO "auth_permission" VALUES(259,65,'delete_socialapp','Can delete social application');
INSERT INTO "auth_permission" VALUES(260,65,'view_socialapp','Can view social application');
INSERT INTO "auth_permission" VALUES(261,66,'add_socialtoken','Can add social application token');
INSERT INTO "auth_permission" VALUES(262,66,'change_socialtoken','Can change social application token');
INSERT INTO "auth_permission" VALUES(263,66,'delete_socialtoken','Can delete social application token');
INSERT INTO "auth_permission" VALUES(264,66,'view_socialtoken','Can view social application token');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$nshetaYIJtWyepKtVHHlZn$m9agb16jAf7DdgfiOT3iAKh6Sq2mCDLVXckyOdItmDI=','2027-01-02 15:03:30.633345',0,'reviewer','','',0,1,'2027-01-02 15:03:30.144957','');
INSERT INTO "auth_user" VALUES(2,'!rVfp7akJ7j4mO9qt9JuHGo8jLBxPaKesDwrm7Kx1','2027-01-02 15:03:30.652232',0,'colleague','','',0,1,'2027-01-02 15:03:30.150716','');
INSERT INTO "auth_user" VALUES(3,'!bU1vlzc3z5SUtlDohbptHSt7Dh2mHHy41xw7rfVb',NULL,0,'owner','','',0,1,'2027-01-02 15:03:30.154121','');
INSERT INTO "auth_user" VALUES(4,'!bxkc8FLeB75EOjtAvTqYaQPQQ7F9KxC8oHCJmhlf','2027-01-02 15:03:30.638231',0,'treasurer','','',0,1,'2027-01-02 15:03:30.156797','');
INSERT INTO "auth_user" VALUES(5,'!YGLJaw3EnKEZW5j7kiVB9MBMbUfZztgwH2ogPs6z','2027-01-02 15:03:30.642922',0,'controller','','',0,1,'2027-01-02 15:03:30.159716','');
INSERT INTO "auth_user" VALUES(6,'!6oGruvjuwx24mtUQ4oVXM2fPHXchj91jwfU3VS1w','2027-01-02 15:03:31.371895',1,'admin','','',1,1,'2027-01-02 15:03:30.162372','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,1,1);
INSERT INTO "auth_user_groups" VALUES(2,2,1);
INSERT INTO "auth_user_groups" VALUES(3,3,1);
INSERT INTO "auth_user_groups" VALUES(4,4,2);
INSERT INTO "auth_user_groups" VALUES(5,5,2);
INSERT INTO "auth_user_groups" VALUES(6,6,3);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_breaker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL UNIQUE, "binding" varchar(64) NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "error" text NOT NULL, "since" datetime NOT NULL, "retry_at" datetime NOT NULL, "failed_facts" integer unsigned DEFAULT 0 NOT NULL CHECK ("failed_facts" >= 0));
CREATE TABLE "connectors_connector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "timeout" varchar(16) NOT NULL, "settings" text NOT NULL, "break_after" integer unsigned NOT NULL CHECK ("break_after" >= 0), "break_for" varchar(16) NOT NULL, "max_concurrent" integer unsigned NULL CHECK ("max_concurrent" >= 0));
INSERT INTO "connectors_connector" VALUES(1,'mailer','http','default','10s','{"base_url":"http://127.0.0.1:12002/mail"}',10,'30s',NULL);
INSERT INTO "connectors_connector" VALUES(2,'shop','http','default','10s','{"base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}',10,'30s',NULL);
INSERT INTO "connectors_connector" VALUES(3,'bank','http','default','30s','{"base_url":"https://bank.example","client_certificate":true}',10,'30s',NULL);
CREATE TABLE "connectors_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "updated_at" datetime NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED, "part" varchar(16) DEFAULT 'secret' NOT NULL, "subject" text DEFAULT '' NOT NULL, "expires_at" datetime NULL, CONSTRAINT "one_credential_of_each_part" UNIQUE ("connector_id", "part"));
INSERT INTO "connectors_credential" VALUES(1,X'D7849EE1376921D261DDF3AFD2EC355F2387FFB834BC1AB5EFC3F41E69B43420202EB63255076E7F53BC489966DCCB26397C3ECA66ECBBAF0F97075BF9E653E50C07E7955131BA6534A2658F656274615C0E84AE03B2F1FB48F2FB62FA44BC47E97139BCE938B687A0A3BCA8AC78EFF1322AE18E4BF6D032813D6FDB705A5B1E88BEC885714F7E2F5C71FCDA851DBA41A28ABC0AAB578F323161155369E9722E4D51A9DE7F3A2F','3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea','2027-01-02 15:03:30.265180',2,'secret','',NULL);
INSERT INTO "connectors_credential" VALUES(2,X'4AFE3E4B6A373DC3F5B77A41FB3C1A96801C1105091B112B0ECE74CE7A84C0787E4D1C4AE78502A912E25000BE4D0FACD64DF797333534445364871D3CBABECA6D19C02E811007CF8A0990B176F6C46F498EEF7485F980211DB1B1B57273321ED6B540DD6F22236ABC880D93B24A19705CC5437E971EB036EC10893746EEA86BA9DD8F05F2C8C15CEE656328B3E8B0649C35704D74521C4BB0C7E1C003B2BA077133DAA9629BA5B85AE65DD27F105DF73A7F3FAC6ADD6DF4047B67EF67E947E93B4F943BF80B42F084B1DE4B06BFF8B350EB3AB4A930A852E0C03BF5E559E85AF22A17D4D0387CEC33F1D259422E51E7B2E0F592E06039ECD4D331C18FE18BE17FD39DB0484AE70CB11626008C1300F278E197EAFD9094F15489FE787FF21DF66941CAD0458C13F5D7CC7825504C92B0979139E6A390AA6D76698A7333BD505888C3F37404C7B743EB57AA52446229E34F81275E5A74A675532D27997E9BD7643A871248277F4AB78967883A320E3515B0D69B1F9BFCBFE4305AF954272BD3CA0CDF6EF56654C54C770FF03607DCC332FE14D40EE4EE3333A215D656B7B9B2B390151D9BF66A3D3548914B80248336E72FAC2053DCC3D843DD56FDA4ACF6F4D672A31D2C6DD46EA9F8EC3D159488C2A5DAE64EE609727B0785E2078243091A5F56E1A7C70B39372C82AB4A34D3D3C13732571ECB093A8AA145D827143A7627A605F3277B4D778512846431BCC9147369A762C62AC52230AAC71E59EFF98BC0AD93B138D4B4A5FB3DA65E5BC7EE410142761B962FCA27103CA3EC93ED2672A86D567C4B9543718D4822F1DBD55BE910EF07AAD6D1684162CE27B0EB64F3277ED17170AA629D79799B5FE3CE21112E4F5204548BCCF04A4D9FC4D6F6191CF25D798B5058AA30C51D89C996A05835E29D29DC4E3467737897155A727EEB721BFA9292A894012CC2B65AE4FA34CA85FF62F7A175BCA3D0B29B34A89044F4C8AB649E7058FEF33B70625D9E87DFFF572FF85A062D50054EC08A712EC8432482001D0F62B5B87F399705ACA60ACA4FCFC981A1E2D26879A8418B40E591129838875322F196470C0EA551B096350FF372FA12BFA78D3141327FA544A7712EBB4DA7DFD4220D049949731D441B67ACD5B848A5BA37B64AC177A3A8F6D220820D2418BEA72C6DA22B2DE4EBE6B27E729A0F812644B765B5ECAB44E5D1334A9A7A1478513CCB54E976A78FAA611E390F4B7BD910C448D1B58A370E4C4B7045E3A9AF536E615332E4A59E4856D749272D83D27E5F3CAB978265808C5903A463952B9E6D2745F52507801C0AA1DE09CDF46CA13387C0426AFCBBD5AD3A9C4646C21FAE6B594A6EB68F1A8E667BDAD2DA72EAFD2B8BFC8CDFD09EB40A6C04FD7196305E6B1F9B4693D08A88D0AFF03AAC6BD49232CDE56D5B14A9C72455D8ACCF2931FBF7EF3F196B30F55EBBCC585738C8EB6D5EEC6118ECE48596A6CBA495E29B75AA579D0E885667B5E3DD95BE6F3840122D6C51979EEB1A7464B627D79FC95580F860264957F9C058995BB9407C6E7457EE8618391F90C723DEBBF184E797D3D0E3830C93B79F1AF6D7C8B851E1559B4BAE870F52198C22DC0A7928590F7E934A3592D3DD2001C26DED777701E46B54986C6763AD496F70B0CB439701204D81130403DE4C3F80001AA03A736F625701A188330A7A269A50BAF9651F2E2FC0D3EFB4B711F78513BEDDA8C3EA75EB0CFDA3BC7BD48440A54A20A10B657175E723BE85713FAB26A1E6F36520380228CD529F5D9A58D3D8577B6FB4A1196C5F6C1A0A72F07C039149C9FD013DF14237A46062BE586B3CA9C95E4ECC52F35FC99FDE559239826C33F6EC3D975BF6D6825D6CFC64C9CE9E65D7B9F26BEEF7C074C97BAF4D','904dbd467a14b072e91157f05d36a6272f4223532ee775d63df30addc2db4f5c','2027-01-02 15:03:32.556355',3,'certificate','OU=Testing cert #TljoaHKa08NBiz0T,O=trustme v1.2.1','3000-01-01 00:00:00');
CREATE TABLE "connectors_errand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "task" varchar(16) NOT NULL, "binding" varchar(64) NOT NULL, "candidate" BLOB NULL, "asked_at" datetime NOT NULL, "started_at" datetime NULL, "gives_up_at" datetime NOT NULL, "ended_at" datetime NULL, "succeeded" bool NOT NULL, "result" text NULL, "error" text NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED, "candidate_certificate" BLOB NULL);
CREATE TABLE "connectors_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL, "token" char(32) NOT NULL, "until" datetime NOT NULL);
CREATE TABLE "core_cache" (
    "cache_key" varchar(255) NOT NULL PRIMARY KEY,
    "value" text NOT NULL,
    "expires" datetime NOT NULL
);
CREATE TABLE "core_keyrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(16) NOT NULL UNIQUE, "fingerprint" varchar(64) NOT NULL, "public_key" varchar(64) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "core_keyrecord" VALUES(1,'secret','207492982ab368080743bf1005d11189f5769260a5b2973e94c8fbd69d0c3977','','2027-01-02 15:03:29.948931');
INSERT INTO "core_keyrecord" VALUES(2,'audit','f09a8d0b1f8ef342de420d49bdb9a446698fa2a48f79317eca1a326e2fff3866','','2027-01-02 15:03:29.949711');
INSERT INTO "core_keyrecord" VALUES(3,'vault','72281b40a332673df8ae62c0a91b7bb9731afd37bbc382ae761c97e3ee9ab2e9','57bc7908f71c3bf7afe2c8b9d71ad3db9143babfdef328f398a79b6d85336b67','2027-01-02 15:03:29.950500');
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
INSERT INTO "django_content_type" VALUES(9,'agents','usermessage');
INSERT INTO "django_content_type" VALUES(10,'connectors','connector');
INSERT INTO "django_content_type" VALUES(11,'connectors','credential');
INSERT INTO "django_content_type" VALUES(12,'connectors','breaker');
INSERT INTO "django_content_type" VALUES(13,'connectors','slot');
INSERT INTO "django_content_type" VALUES(14,'connectors','errand');
INSERT INTO "django_content_type" VALUES(15,'policies','policyversion');
INSERT INTO "django_content_type" VALUES(16,'policies','adminedit');
INSERT INTO "django_content_type" VALUES(17,'policies','limit');
INSERT INTO "django_content_type" VALUES(18,'policies','rule');
INSERT INTO "django_content_type" VALUES(19,'policies','tool');
INSERT INTO "django_content_type" VALUES(20,'policies','tier');
INSERT INTO "django_content_type" VALUES(21,'policies','grant');
INSERT INTO "django_content_type" VALUES(22,'policies','monitor');
INSERT INTO "django_content_type" VALUES(23,'policies','fileitem');
INSERT INTO "django_content_type" VALUES(24,'policies','mask');
INSERT INTO "django_content_type" VALUES(25,'policies','listentry');
INSERT INTO "django_content_type" VALUES(26,'policies','valuelist');
INSERT INTO "django_content_type" VALUES(27,'approvals','action');
INSERT INTO "django_content_type" VALUES(28,'approvals','note');
INSERT INTO "django_content_type" VALUES(29,'approvals','review');
INSERT INTO "django_content_type" VALUES(30,'approvals','revision');
INSERT INTO "django_content_type" VALUES(31,'approvals','viewer');
INSERT INTO "django_content_type" VALUES(32,'approvals','rereading');
INSERT INTO "django_content_type" VALUES(33,'approvals','tally');
INSERT INTO "django_content_type" VALUES(34,'approvals','searchentry');
INSERT INTO "django_content_type" VALUES(35,'approvals','backfill');
INSERT INTO "django_content_type" VALUES(36,'approvals','knownvalue');
INSERT INTO "django_content_type" VALUES(37,'approvals','sentvalue');
INSERT INTO "django_content_type" VALUES(38,'approvals','countedvalue');
INSERT INTO "django_content_type" VALUES(39,'notifications','cursor');
INSERT INTO "django_content_type" VALUES(40,'notifications','slackrequest');
INSERT INTO "django_content_type" VALUES(41,'notifications','channel');
INSERT INTO "django_content_type" VALUES(42,'notifications','emailchannel');
INSERT INTO "django_content_type" VALUES(43,'notifications','slackchannel');
INSERT INTO "django_content_type" VALUES(44,'notifications','webhookchannel');
INSERT INTO "django_content_type" VALUES(45,'notifications','delivery');
INSERT INTO "django_content_type" VALUES(46,'notifications','notice');
INSERT INTO "django_content_type" VALUES(47,'notifications','slacklink');
INSERT INTO "django_content_type" VALUES(48,'notifications','fleetnotice');
INSERT INTO "django_content_type" VALUES(49,'monitoring','memory');
INSERT INTO "django_content_type" VALUES(50,'monitoring','progress');
INSERT INTO "django_content_type" VALUES(51,'monitoring','alert');
INSERT INTO "django_content_type" VALUES(52,'monitoring','runevent');
INSERT INTO "django_content_type" VALUES(53,'monitoring','worker');
INSERT INTO "django_content_type" VALUES(54,'monitoring','alertitem');
INSERT INTO "django_content_type" VALUES(55,'admin','logentry');
INSERT INTO "django_content_type" VALUES(56,'auth','permission');
INSERT INTO "django_content_type" VALUES(57,'auth','group');
INSERT INTO "django_content_type" VALUES(58,'auth','user');
INSERT INTO "django_content_type" VALUES(59,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(60,'sessions','session');
INSERT INTO "django_content_type" VALUES(61,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(62,'account','emailconfirmation');
INSERT INTO "django_content_type" VALUES(63,'mfa','authenticator');
INSERT INTO "django_content_type" VALUES(64,'socialaccount','socialaccount');
INSERT INTO "django_content_type" VALUES(65,'socialaccount','socialapp');
INSERT INTO "django_content_type" VALUES(66,'socialaccount','socialtoken');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-02 15:03:26.767515');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-02 15:03:26.779545');
INSERT INTO "django_migrations" VALUES(3,'account','0001_initial','2027-01-02 15:03:26.790682');
INSERT INTO "django_migrations" VALUES(4,'account','0002_email_max_length','2027-01-02 15:03:26.798387');
INSERT INTO "django_migrations" VALUES(5,'account','0003_alter_emailaddress_create_unique_verified_email','2027-01-02 15:03:26.808181');
INSERT INTO "django_migrations" VALUES(6,'account','0004_alter_emailaddress_drop_unique_email','2027-01-02 15:03:26.816362');
INSERT INTO "django_migrations" VALUES(7,'account','0005_emailaddress_idx_upper_email','2027-01-02 15:03:26.822072');
INSERT INTO "django_migrations" VALUES(8,'account','0006_emailaddress_lower','2027-01-02 15:03:26.828370');
INSERT INTO "django_migrations" VALUES(9,'account','0007_emailaddress_idx_email','2027-01-02 15:03:26.840701');
INSERT INTO "django_migrations" VALUES(10,'account','0008_emailaddress_unique_primary_email_fixup','2027-01-02 15:03:26.848229');
INSERT INTO "django_migrations" VALUES(11,'account','0009_emailaddress_unique_primary_email','2027-01-02 15:03:26.853656');
INSERT INTO "django_migrations" VALUES(12,'admin','0001_initial','2027-01-02 15:03:26.861120');
INSERT INTO "django_migrations" VALUES(13,'admin','0002_logentry_remove_auto_add','2027-01-02 15:03:26.869552');
INSERT INTO "django_migrations" VALUES(14,'admin','0003_logentry_add_action_flag_choices','2027-01-02 15:03:26.875381');
INSERT INTO "django_migrations" VALUES(15,'agents','0001_initial','2027-01-02 15:03:26.900382');
INSERT INTO "django_migrations" VALUES(16,'agents','0002_reasons_for_loosening','2027-01-02 15:03:26.917868');
INSERT INTO "django_migrations" VALUES(17,'agents','0003_suspended_keys','2027-01-02 15:03:26.923625');
INSERT INTO "django_migrations" VALUES(18,'agents','0004_byte_budgets_and_token_uses','2027-01-02 15:03:26.963143');
INSERT INTO "django_migrations" VALUES(19,'agents','0005_origins','2027-01-02 15:03:26.974417');
INSERT INTO "django_migrations" VALUES(20,'connectors','0001_initial','2027-01-02 15:03:26.978041');
INSERT INTO "django_migrations" VALUES(21,'contenttypes','0002_remove_content_type_name','2027-01-02 15:03:26.999416');
INSERT INTO "django_migrations" VALUES(22,'auth','0002_alter_permission_name_max_length','2027-01-02 15:03:27.012762');
INSERT INTO "django_migrations" VALUES(23,'auth','0003_alter_user_email_max_length','2027-01-02 15:03:27.022655');
INSERT INTO "django_migrations" VALUES(24,'auth','0004_alter_user_username_opts','2027-01-02 15:03:27.029673');
INSERT INTO "django_migrations" VALUES(25,'auth','0005_alter_user_last_login_null','2027-01-02 15:03:27.039190');
INSERT INTO "django_migrations" VALUES(26,'auth','0006_require_contenttypes_0002','2027-01-02 15:03:27.040324');
INSERT INTO "django_migrations" VALUES(27,'auth','0007_alter_validators_add_error_messages','2027-01-02 15:03:27.046916');
INSERT INTO "django_migrations" VALUES(28,'auth','0008_alter_user_username_max_length','2027-01-02 15:03:27.056431');
INSERT INTO "django_migrations" VALUES(29,'auth','0009_alter_user_last_name_max_length','2027-01-02 15:03:27.065714');
INSERT INTO "django_migrations" VALUES(30,'auth','0010_alter_group_name_max_length','2027-01-02 15:03:27.078027');
INSERT INTO "django_migrations" VALUES(31,'auth','0011_update_proxy_permissions','2027-01-02 15:03:27.089129');
INSERT INTO "django_migrations" VALUES(32,'auth','0012_alter_user_first_name_max_length','2027-01-02 15:03:27.098922');
INSERT INTO "django_migrations" VALUES(33,'policies','0001_initial','2027-01-02 15:03:27.156635');
INSERT INTO "django_migrations" VALUES(34,'policies','0002_tool_returns','2027-01-02 15:03:27.165080');
INSERT INTO "django_migrations" VALUES(35,'policies','0003_monitors','2027-01-02 15:03:27.167256');
INSERT INTO "django_migrations" VALUES(36,'policies','0004_confirmations_caps_and_files','2027-01-02 15:03:27.192418');
INSERT INTO "django_migrations" VALUES(37,'policies','0005_privacy','2027-01-02 15:03:27.209700');
INSERT INTO "django_migrations" VALUES(38,'approvals','0001_initial','2027-01-02 15:03:27.550426');
INSERT INTO "django_migrations" VALUES(39,'approvals','0002_holding_and_looking','2027-01-02 15:03:27.616044');
INSERT INTO "django_migrations" VALUES(40,'approvals','0003_erasure','2027-01-02 15:03:27.631171');
INSERT INTO "django_migrations" VALUES(41,'approvals','0004_retention','2027-01-02 15:03:27.644383');
INSERT INTO "django_migrations" VALUES(42,'approvals','0005_tallies','2027-01-02 15:03:27.683337');
INSERT INTO "django_migrations" VALUES(43,'approvals','0006_due_index','2027-01-02 15:03:27.696583');
INSERT INTO "django_migrations" VALUES(44,'approvals','0007_indexes_for_history','2027-01-02 15:03:27.746100');
INSERT INTO "django_migrations" VALUES(45,'approvals','0008_plans_for_new_agents','2027-01-02 15:03:27.793075');
INSERT INTO "django_migrations" VALUES(46,'approvals','0009_steps_and_receipts','2027-01-02 15:03:27.914507');
INSERT INTO "django_migrations" VALUES(47,'approvals','0010_loose_spellings','2027-01-02 15:03:28.126782');
INSERT INTO "django_migrations" VALUES(48,'approvals','0011_tallies_by_subject_key','2027-01-02 15:03:28.155866');
INSERT INTO "django_migrations" VALUES(49,'approvals','0012_search','2027-01-02 15:03:28.201770');
INSERT INTO "django_migrations" VALUES(50,'approvals','0013_indexes_for_proposals','2027-01-02 15:03:28.406294');
INSERT INTO "django_migrations" VALUES(51,'approvals','0014_origins','2027-01-02 15:03:28.477602');
INSERT INTO "django_migrations" VALUES(52,'approvals','0015_limits_per_value','2027-01-02 15:03:28.503052');
INSERT INTO "django_migrations" VALUES(53,'audit','0001_initial','2027-01-02 15:03:28.506043');
INSERT INTO "django_migrations" VALUES(54,'connectors','0002_traffic_and_errands','2027-01-02 15:03:28.555073');
INSERT INTO "django_migrations" VALUES(55,'connectors','0003_breaker_only_facts','2027-01-02 15:03:28.562993');
INSERT INTO "django_migrations" VALUES(56,'connectors','0004_breaker_failed_facts','2027-01-02 15:03:28.578180');
INSERT INTO "django_migrations" VALUES(57,'connectors','0005_client_certificates','2027-01-02 15:03:28.646779');
INSERT INTO "django_migrations" VALUES(58,'core','0001_initial','2027-01-02 15:03:28.649227');
INSERT INTO "django_migrations" VALUES(59,'core','0002_cache_table','2027-01-02 15:03:28.680022');
INSERT INTO "django_migrations" VALUES(60,'mfa','0001_initial','2027-01-02 15:03:28.707437');
INSERT INTO "django_migrations" VALUES(61,'mfa','0002_authenticator_timestamps','2027-01-02 15:03:28.733684');
INSERT INTO "django_migrations" VALUES(62,'mfa','0003_authenticator_type_uniq','2027-01-02 15:03:28.768545');
INSERT INTO "django_migrations" VALUES(63,'monitoring','0001_initial','2027-01-02 15:03:28.828420');
INSERT INTO "django_migrations" VALUES(64,'monitoring','0002_workers','2027-01-02 15:03:28.830814');
INSERT INTO "django_migrations" VALUES(65,'monitoring','0003_alert_items','2027-01-02 15:03:28.951585');
INSERT INTO "django_migrations" VALUES(66,'monitoring','0004_run_events_of_token','2027-01-02 15:03:28.968165');
INSERT INTO "django_migrations" VALUES(67,'notifications','0001_initial','2027-01-02 15:03:29.104011');
INSERT INTO "django_migrations" VALUES(68,'notifications','0002_alerts_and_halts','2027-01-02 15:03:29.237636');
INSERT INTO "django_migrations" VALUES(69,'notifications','0003_times_from_the_database','2027-01-02 15:03:29.327492');
INSERT INTO "django_migrations" VALUES(70,'notifications','0004_details_and_recipients','2027-01-02 15:03:29.445387');
INSERT INTO "django_migrations" VALUES(71,'notifications','0005_channel_proxy','2027-01-02 15:03:29.471479');
INSERT INTO "django_migrations" VALUES(72,'policies','0006_versions_reach_actions','2027-01-02 15:03:29.485182');
INSERT INTO "django_migrations" VALUES(73,'policies','0007_origins','2027-01-02 15:03:29.565140');
INSERT INTO "django_migrations" VALUES(74,'policies','0008_limits_per_value','2027-01-02 15:03:29.607765');
INSERT INTO "django_migrations" VALUES(75,'sessions','0001_initial','2027-01-02 15:03:29.610812');
INSERT INTO "django_migrations" VALUES(76,'socialaccount','0001_initial','2027-01-02 15:03:29.698884');
INSERT INTO "django_migrations" VALUES(77,'socialaccount','0002_token_max_lengths','2027-01-02 15:03:29.739598');
INSERT INTO "django_migrations" VALUES(78,'socialaccount','0003_extra_data_default_dict','2027-01-02 15:03:29.752535');
INSERT INTO "django_migrations" VALUES(79,'socialaccount','0004_app_provider_id_settings','2027-01-02 15:03:29.790693');
INSERT INTO "django_migrations" VALUES(80,'socialaccount','0005_socialtoken_nullable_app','2027-01-02 15:03:29.833896');
INSERT INTO "django_migrations" VALUES(81,'socialaccount','0006_alter_socialaccount_extra_data','2027-01-02 15:03:29.854576');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "mfa_authenticator" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "type" varchar(20) NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "created_at" datetime NOT NULL, "last_used_at" datetime NULL);
INSERT INTO "mfa_authenticator" VALUES(1,'totp','{"secret": "FWt+f87U1oBtx9DvU27FAaTr6oQ3NOBIME1sq/7yEd8WTu0QFKKXjpoksrk+Ow/2FT93UGia88FHeZRQRDMcQgIUaKjvwhg+"}',5,'2027-01-02 15:03:30.647223',NULL);
INSERT INTO "mfa_authenticator" VALUES(2,'totp','{"secret": "UTvyDuqWtxQeW9Q1pWNOBjK0buAubERaJ2f0A2eF0xBixf2XaYCl8ASLuAHyJ/0n9fqz3b+/n2Ldy9Ew54vlb1Ld9C105MdY", "secondkey_unconfirmed": true}',2,'2027-01-02 15:03:30.655179',NULL);
CREATE TABLE "monitoring_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incident" varchar(200) NOT NULL UNIQUE, "detector" varchar(64) NOT NULL, "summary" text NOT NULL, "chart" text NOT NULL, "actions" text NOT NULL, "response" varchar(16) NOT NULL, "raised_at" datetime NOT NULL, "last_seen_at" datetime NOT NULL, "state" varchar(16) NOT NULL, "closed_at" datetime NULL, "closed_by" varchar(32) NOT NULL, "note" text NOT NULL, "began_at" datetime NULL, "closed_version" integer unsigned NOT NULL CHECK ("closed_version" >= 0), "peak" real NULL, "tools" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0));
INSERT INTO "monitoring_alert" VALUES(1,'sample','rate','A sample alert.','{}','["a8198854-45b3-4e5d-b2d3-037eeb724e76"]','alert','2027-01-02 15:03:32.754507','2027-01-02 15:03:32.749039','open',NULL,'','','2027-01-02 15:03:32.577034',0,0.0,'{"refund":1}',1);
CREATE TABLE "monitoring_alert_agents" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_alert_agents" VALUES(1,1,1);
CREATE TABLE "monitoring_alertitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "kind" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "cause" varchar(64) NOT NULL, "at" datetime NOT NULL, "is_counted" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "action_id" char(32) NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_item_per_key" UNIQUE ("alert_id", "key"));
INSERT INTO "monitoring_alertitem" VALUES(1,'a8198854-45b3-4e5d-b2d3-037eeb724e76','action','refund','','2027-01-02 15:03:32.577034',1,1,'a819885445b34e5db2d3037eeb724e76',1,1);
CREATE TABLE "monitoring_memory" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "content" text NOT NULL);
INSERT INTO "monitoring_memory" VALUES(1,'agent:bot','{"format":1,"tracks":{"violations":{"streams":{"":{"recent":[[1798902211.78694,""]]}}},"rate":{"streams":{"count":{"baseline":{"newer":{"count":1,"first":1798894800.0,"last":1798894800.0,"tally":{"0":1.0}}},"recent":[[1798895010.664306,"249295db-45ab-46ea-802e-5a9179580e78"],[1798902211.033451,"d7199a07-b82a-447d-bdcd-d5a6c91f3fb7"],[1798902211.084795,"da4a392a-8c68-44ad-b2b4-6b50b783c0b4"],[1798902211.1794,"51a2e82d-2095-4616-b1a1-048994f3f053"],[1798902211.228529,"1d170966-6dc4-4d39-8e6c-941d31336d24"],[1798902211.262102,"91970415-bfa4-4956-98b8-ef451d5835bc"],[1798902211.289626,"54481c14-22db-488d-ab4d-edb527c93bbb"],[1798902211.33626,"d480c9ee-b76c-4f73-be85-ca6f8ea30538"],[1798902211.530949,"f76bffc6-c13d-45ea-82e1-152b9106c591"],[1798902211.582605,"2075e014-1207-473e-9cac-4e750ef7d2cd"],[1798902211.632444,"9f49455d-262e-4947-9a3d-8a47d9ab109f"],[1798902211.806792,"ea8fea87-0dc2-4fa8-a5e1-b4068a91293d"],[1798902211.937227,"b886eb25-93c5-431c-a4c2-804bcf34cd55"],[1798902212.577034,"a8198854-45b3-4e5d-b2d3-037eeb724e76"],[1798902212.608624,"b203e222-bbb3-4350-823e-7d66255f5e0e"],[1798902212.644794,"26ad6cbb-4ce5-46d1-8146-373ea8e6fc27"],[1798902212.669676,"858134cf-aa9e-495e-ab44-e0ef23959f44"],[1798902212.732727,"d32cabec-c984-4d21-b841-46b89dca082b"]],"window":600.0,"slices":[[29981703,17.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":18,"first":1798895010.664306,"last":1798902212.732727,"tally":{"596e8e40":5.0,"all":18.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}},"recent":[[1500417600.0,"249295db-45ab-46ea-802e-5a9179580e78"],[4265669959.0,"d7199a07-b82a-447d-bdcd-d5a6c91f3fb7"],[1500417600.0,"da4a392a-8c68-44ad-b2b4-6b50b783c0b4"],[4265669959.0,"51a2e82d-2095-4616-b1a1-048994f3f053"],[4265669959.0,"1d170966-6dc4-4d39-8e6c-941d31336d24"],[4265669959.0,"91970415-bfa4-4956-98b8-ef451d5835bc"],[1500417600.0,"54481c14-22db-488d-ab4d-edb527c93bbb"],[1500417600.0,"d480c9ee-b76c-4f73-be85-ca6f8ea30538"],[4265669959.0,"f76bffc6-c13d-45ea-82e1-152b9106c591"],[610235569.0,"2075e014-1207-473e-9cac-4e750ef7d2cd"],[4265669959.0,"9f49455d-262e-4947-9a3d-8a47d9ab109f"],[4265669959.0,"ea8fea87-0dc2-4fa8-a5e1-b4068a91293d"],[4048726959.0,"b886eb25-93c5-431c-a4c2-804bcf34cd55"],[4265669959.0,"a8198854-45b3-4e5d-b2d3-037eeb724e76"],[4265669959.0,"b203e222-bbb3-4350-823e-7d66255f5e0e"],[4265669959.0,"26ad6cbb-4ce5-46d1-8146-373ea8e6fc27"],[1500417600.0,"858134cf-aa9e-495e-ab44-e0ef23959f44"],[3709252180.0,"d32cabec-c984-4d21-b841-46b89dca082b"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798902211.033451,"last":1798902212.644794,"tally":{"all":10.0,"sum":87.7665,"squares":834.3843809499999}}},"recent":[[6.2146,"d7199a07-b82a-447d-bdcd-d5a6c91f3fb7"],[10.5966,"51a2e82d-2095-4616-b1a1-048994f3f053"],[10.7364,"1d170966-6dc4-4d39-8e6c-941d31336d24"],[6.3969,"91970415-bfa4-4956-98b8-ef451d5835bc"],[10.7579,"f76bffc6-c13d-45ea-82e1-152b9106c591"],[6.5511,"9f49455d-262e-4947-9a3d-8a47d9ab109f"],[6.9078,"ea8fea87-0dc2-4fa8-a5e1-b4068a91293d"],[10.779,"a8198854-45b3-4e5d-b2d3-037eeb724e76"],[13.1224,"b203e222-bbb3-4350-823e-7d66255f5e0e"],[5.7038,"26ad6cbb-4ce5-46d1-8146-373ea8e6fc27"]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798902211.582605,"last":1798902211.582605,"tally":{"all":1.0,"sum":7.1309,"squares":50.849734809999994}}},"recent":[[7.1309,"2075e014-1207-473e-9cac-4e750ef7d2cd"]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798902211.937227,"last":1798902211.937227,"tally":{"all":1.0,"sum":7.0031,"squares":49.04340961}}},"recent":[[7.0031,"b886eb25-93c5-431c-a4c2-804bcf34cd55"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798902211.033451,"last":1798902212.644794,"tally":{"all":10.0,"near":0.0}}},"recent":[[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798902211.582605,"last":1798902211.582605,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798902211.937227,"last":1798902211.937227,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":18,"first":1798895010.664306,"last":1798902212.732727,"tally":{"596e8e40":5.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}}},"reasons":{"baseline":{"newer":{"count":1,"first":1798902212.577034,"last":1798902212.577034,"tally":{"1081":1.0,"792e":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"baseline":{"newer":{"count":1,"first":1798894800.0,"last":1798894800.0,"tally":{"0":1.0}}},"recent":[[1798902212.732727,"d32cabec-c984-4d21-b841-46b89dca082b"]],"met":{"97bc794a":1798902212.732727},"window":1800.0,"slices":[[9993861,0.0],[9993901,1.0]]},"bytes":{"baseline":{"newer":{"count":1,"first":1798894800.0,"last":1798894800.0,"tally":{"24":1.0}}},"recent":[[1798895010.664306,"249295db-45ab-46ea-802e-5a9179580e78"],[1798902211.033451,"d7199a07-b82a-447d-bdcd-d5a6c91f3fb7"],[1798902211.084795,"da4a392a-8c68-44ad-b2b4-6b50b783c0b4"],[1798902211.1794,"51a2e82d-2095-4616-b1a1-048994f3f053"],[1798902211.228529,"1d170966-6dc4-4d39-8e6c-941d31336d24"],[1798902211.262102,"91970415-bfa4-4956-98b8-ef451d5835bc"],[1798902211.289626,"54481c14-22db-488d-ab4d-edb527c93bbb"],[1798902211.33626,"d480c9ee-b76c-4f73-be85-ca6f8ea30538"],[1798902211.530949,"f76bffc6-c13d-45ea-82e1-152b9106c591"],[1798902211.582605,"2075e014-1207-473e-9cac-4e750ef7d2cd"],[1798902211.632444,"9f49455d-262e-4947-9a3d-8a47d9ab109f"],[1798902211.806792,"ea8fea87-0dc2-4fa8-a5e1-b4068a91293d"],[1798902211.937227,"b886eb25-93c5-431c-a4c2-804bcf34cd55"],[1798902212.577034,"a8198854-45b3-4e5d-b2d3-037eeb724e76"],[1798902212.608624,"b203e222-bbb3-4350-823e-7d66255f5e0e"],[1798902212.644794,"26ad6cbb-4ce5-46d1-8146-373ea8e6fc27"],[1798902212.669676,"858134cf-aa9e-495e-ab44-e0ef23959f44"],[1798902212.732727,"d32cabec-c984-4d21-b841-46b89dca082b"]],"window":1800.0,"slices":[[9993861,59.0],[9993901,939.0]]}}},"reported-rate":{"streams":{"count":{"recent":[[1798902211.96616,""]],"window":600.0,"slices":[[29981703,1.0]]}}},"reported-novelty":{}},"touches":{"b8f7b712":[1798902212.669676,"858134cf-aa9e-495e-ab44-e0ef23959f44"],"224bee9b":[1798902211.033451,"d7199a07-b82a-447d-bdcd-d5a6c91f3fb7"],"12290367":[1798902211.1794,"51a2e82d-2095-4616-b1a1-048994f3f053"],"9453026e":[1798902211.228529,"1d170966-6dc4-4d39-8e6c-941d31336d24"],"49d51635":[1798902211.262102,"91970415-bfa4-4956-98b8-ef451d5835bc"],"f09086e5":[1798902211.530949,"f76bffc6-c13d-45ea-82e1-152b9106c591"],"bbec1f1f":[1798902211.582605,"2075e014-1207-473e-9cac-4e750ef7d2cd"],"d4e06097":[1798902211.632444,"9f49455d-262e-4947-9a3d-8a47d9ab109f"],"7b7dfc2a":[1798902211.806792,"ea8fea87-0dc2-4fa8-a5e1-b4068a91293d"],"f78679aa":[1798902211.937227,"b886eb25-93c5-431c-a4c2-804bcf34cd55"],"be853754":[1798902212.577034,"a8198854-45b3-4e5d-b2d3-037eeb724e76"],"0ce24e9c":[1798902212.608624,"b203e222-bbb3-4350-823e-7d66255f5e0e"],"a2a5f8a9":[1798902212.644794,"26ad6cbb-4ce5-46d1-8146-373ea8e6fc27"]}}');
INSERT INTO "monitoring_memory" VALUES(2,'fleet','{"format":1,"tracks":{"coordination":{"streams":{"":{"baseline":{"older":{"count":2,"first":1798895010.664306,"last":1798902211.033451}}}}}}}');
INSERT INTO "monitoring_memory" VALUES(3,'agent:other-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798902211.758974,"6447e2c1-f075-4d42-bc36-1e6d21854e87"]],"window":600.0,"slices":[[29981703,1.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":1,"first":1798902211.758974,"last":1798902211.758974,"tally":{"fe40f547":1.0,"all":1.0}}},"recent":[[4265669959.0,"6447e2c1-f075-4d42-bc36-1e6d21854e87"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798902211.758974,"last":1798902211.758974,"tally":{"all":1.0,"sum":6.8024,"squares":46.272645759999996}}},"recent":[[6.8024,"6447e2c1-f075-4d42-bc36-1e6d21854e87"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798902211.758974,"last":1798902211.758974,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":1,"first":1798902211.758974,"last":1798902211.758974,"tally":{"fe40f547":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"window":1800.0,"slices":[[9993901,0.0]]},"bytes":{"recent":[[1798902211.758974,"6447e2c1-f075-4d42-bc36-1e6d21854e87"]],"window":1800.0,"slices":[[9993901,53.0]]}}}},"touches":{"279da67b":[1798902211.758974,"6447e2c1-f075-4d42-bc36-1e6d21854e87"]}}');
INSERT INTO "monitoring_memory" VALUES(4,'agent:chat-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798902212.286832,"35015891-ecb8-4e3b-a411-af23a486f4d0"],[1798902212.316082,"d32073d5-8c98-45c5-8ebd-36feb59f2b7e"],[1798902212.344592,"d4a5eef1-c4b9-4531-8e27-1b1af51ceb13"],[1798902212.37029,"3e2cd101-f83c-4406-a6e3-760915e4f89c"],[1798902212.395992,"19adc38d-fc80-4e92-b464-9644639a53c5"]],"window":600.0,"slices":[[29981703,5.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":5,"first":1798902212.286832,"last":1798902212.395992,"tally":{"dd16b254":1.0,"all":5.0,"aba74d1a":4.0}}},"recent":[[3709252180.0,"35015891-ecb8-4e3b-a411-af23a486f4d0"],[2879868186.0,"d32073d5-8c98-45c5-8ebd-36feb59f2b7e"],[2879868186.0,"d4a5eef1-c4b9-4531-8e27-1b1af51ceb13"],[2879868186.0,"3e2cd101-f83c-4406-a6e3-760915e4f89c"],[2879868186.0,"19adc38d-fc80-4e92-b464-9644639a53c5"]]}}},"amount":{},"structuring":{},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":5,"first":1798902212.286832,"last":1798902212.395992,"tally":{"dd16b254":1.0,"aba74d1a":4.0}}}}}},"exfiltration":{"streams":{"subjects":{"recent":[[1798902212.286832,"35015891-ecb8-4e3b-a411-af23a486f4d0"]],"window":1800.0,"slices":[[9993901,1.0]]},"bytes":{"recent":[[1798902212.286832,"35015891-ecb8-4e3b-a411-af23a486f4d0"],[1798902212.316082,"d32073d5-8c98-45c5-8ebd-36feb59f2b7e"],[1798902212.344592,"d4a5eef1-c4b9-4531-8e27-1b1af51ceb13"],[1798902212.37029,"3e2cd101-f83c-4406-a6e3-760915e4f89c"],[1798902212.395992,"19adc38d-fc80-4e92-b464-9644639a53c5"]],"window":1800.0,"slices":[[9993901,264.0]]}}}},"touches":{"3c95f3c0":[1798902212.316082,"d32073d5-8c98-45c5-8ebd-36feb59f2b7e"],"8cc5a0ce":[1798902212.344592,"d4a5eef1-c4b9-4531-8e27-1b1af51ceb13"],"dc403de9":[1798902212.37029,"3e2cd101-f83c-4406-a6e3-760915e4f89c"],"db889c8d":[1798902212.395992,"19adc38d-fc80-4e92-b464-9644639a53c5"]}}');
CREATE TABLE "monitoring_progress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "job" varchar(32) NOT NULL UNIQUE, "version" bigint unsigned NOT NULL CHECK ("version" >= 0), "holder" varchar(32) NOT NULL, "held_until" datetime NOT NULL, "started_at" datetime NOT NULL, "state" text NOT NULL);
INSERT INTO "monitoring_progress" VALUES(1,'detectors',1,'9dc4a96c04e280b0dd6a32cb6d8eca0d','2027-01-02 15:03:38.736061','2027-01-02 15:03:32.736061','{"agent:1":63,"agent:3":3,"agent:6":18,"administration":28}');
CREATE TABLE "monitoring_runevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "run" varchar(200) NOT NULL, "type" varchar(64) NOT NULL, "data" text NOT NULL, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "input_tokens" integer unsigned NOT NULL CHECK ("input_tokens" >= 0), "output_tokens" integer unsigned NOT NULL CHECK ("output_tokens" >= 0), "claimed_action" char(32) NULL, "claimed_status" varchar(16) NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_runevent" VALUES(1,'run-1','model.call','{"model":"sample-model","input_tokens":12}','2027-01-02 15:03:31.966160',53,42,12,0,NULL,'',1,NULL);
CREATE TABLE "monitoring_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL UNIQUE, "host" varchar(255) NOT NULL, "pid" integer unsigned NOT NULL CHECK ("pid" >= 0), "concurrency" integer unsigned NOT NULL CHECK ("concurrency" >= 0), "started_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "clock_offset" real NOT NULL, "heard_at" datetime NULL, "is_stalled" bool NOT NULL);
CREATE TABLE "notifications_channel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(8) NOT NULL, "active" bool NOT NULL, "since" datetime NOT NULL, "every_group" bool NOT NULL, "url" varchar(2000) NOT NULL, "slack_channel" varchar(80) NOT NULL, "host" varchar(253) NOT NULL, "port" integer unsigned NOT NULL CHECK ("port" >= 0), "security" varchar(8) NOT NULL, "username" varchar(254) NOT NULL, "sender" varchar(254) NOT NULL, "recipients" text NOT NULL, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "encrypted_signing_secret" BLOB NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "alerts" varchar(4) NOT NULL, "details" bool NOT NULL, "proxy" varchar(300) DEFAULT '' NOT NULL);
INSERT INTO "notifications_channel" VALUES(1,'sample','slack',0,'2027-01-02 15:03:32.772376',0,'http://127.0.0.1:12002','C0SAMPLE','',587,'starttls','','','',X'6670158F4852B6F19772B504113C70157654A1CA0A331952BD4DB3C050209019D4BAD7737709DD2AA9098DD19C2D81062DD91946EE02BA455188E796476554C93367345E7D80474E7A5802B279EFA55DDE98460337BC2EF80C9B16333E5FEC73BF1F48FBB5DA7AB3CDC9D69591C8E463BD4AEBF466F231CB8EF4C57D51C9D0B1CA58030FF18F550958B09AF5A65D2B5CC590FCF434CF4467FA6087845EAC','0ce436295fb13b5e5b48b04027cd104294b8dabaa747c6814716b6ce2853b972',X'29FEFD0E0A8567A89C05E94C94560926A0280A209DF82FFA7D716E81DE81C80FAEF38CC379D995E4CBF70A27125381681C43479C19C2C55A88A2C9071C',0,NULL,'',1,'');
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
INSERT INTO "policies_fileitem" VALUES(14,'lists','payees','world.json');
INSERT INTO "policies_fileitem" VALUES(15,'tools','write_to','world.json');
INSERT INTO "policies_fileitem" VALUES(16,'rules','traced','world.json');
INSERT INTO "policies_fileitem" VALUES(17,'agents','chat-bot','world.json');
INSERT INTO "policies_fileitem" VALUES(18,'limits','order-total','world.json');
INSERT INTO "policies_fileitem" VALUES(19,'connectors','bank','world.json');
CREATE TABLE "policies_grant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "when" text NOT NULL, "expires_at" datetime NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_grant_per_tool" UNIQUE ("agent_id", "tool_id"));
INSERT INTO "policies_grant" VALUES(1,'',NULL,'2027-01-02 15:03:30.247236',1,1);
INSERT INTO "policies_grant" VALUES(2,'',NULL,'2027-01-02 15:03:30.247236',1,2);
INSERT INTO "policies_grant" VALUES(3,'',NULL,'2027-01-02 15:03:30.247236',1,3);
INSERT INTO "policies_grant" VALUES(4,'',NULL,'2027-01-02 15:03:30.247236',3,2);
INSERT INTO "policies_grant" VALUES(5,'',NULL,'2027-01-02 15:03:30.301319',1,4);
INSERT INTO "policies_grant" VALUES(6,'',NULL,'2027-01-02 15:03:31.904956',1,7);
INSERT INTO "policies_grant" VALUES(7,'',NULL,'2027-01-02 15:03:32.205593',6,1);
INSERT INTO "policies_grant" VALUES(8,'',NULL,'2027-01-02 15:03:32.205593',6,9);
CREATE TABLE "policies_limit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "window" varchar(16) NOT NULL, "max_count" bigint unsigned NULL CHECK ("max_count" >= 0), "max_amount" text NOT NULL, "currency" varchar(3) NOT NULL, "counts" varchar(16) NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "per" text NOT NULL);
INSERT INTO "policies_limit" VALUES(1,'deny',1,0,'','','daily','[]','24h',500,'','','all',NULL,NULL,'agent');
INSERT INTO "policies_limit" VALUES(2,'deny',1,0,'','','order-total','["cancel_order"]','',NULL,'facts.order.body.total','','all',NULL,NULL,'args.order_id');
CREATE TABLE "policies_listentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "list_name" varchar(64) NOT NULL, "value" text NOT NULL, "salt" varchar(32) NOT NULL, "added_at" datetime NOT NULL, "added_by" varchar(32) NOT NULL, "removed_at" datetime NULL, "removed_by" varchar(32) NOT NULL);
INSERT INTO "policies_listentry" VALUES(1,'payees','ana@mail.example','257992228ed253a71ddc1134ed58540f','2027-01-02 15:03:32.240249','user:4',NULL,'');
CREATE TABLE "policies_mask" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "source_tool" varchar(64) NOT NULL, "source_path" text NOT NULL, CONSTRAINT "one_mask_per_source" UNIQUE ("tool", "path", "source_tool", "source_path"));
INSERT INTO "policies_mask" VALUES(1,'send_message','args.text','send_message','args.text');
INSERT INTO "policies_mask" VALUES(7,'write_to','args.text','write_to','args.text');
CREATE TABLE "policies_monitor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "response" varchar(16) NOT NULL, "settings" text NOT NULL);
CREATE TABLE "policies_policyversion" ("number" integer unsigned NOT NULL PRIMARY KEY CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "document" text NOT NULL, "source" varchar(16) NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "has_reached_actions" bool DEFAULT 1 NOT NULL);
INSERT INTO "policies_policyversion" VALUES(1,'42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}]},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"}}],"rules":[{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:30.255611',1);
INSERT INTO "policies_policyversion" VALUES(2,'328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:30.307438',1);
INSERT INTO "policies_policyversion" VALUES(3,'5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:31.866933',1);
INSERT INTO "policies_policyversion" VALUES(4,'edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:31.911317',1);
INSERT INTO "policies_policyversion" VALUES(5,'f93464a4def32e25c3682e95304c21950502ac25236e38b4e226a1ad5162a305','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.006463',1);
INSERT INTO "policies_policyversion" VALUES(6,'abaddd29cdb159209f557997b22699f74f22e99cd611fb40c79900a5770609e5','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.051504',1);
INSERT INTO "policies_policyversion" VALUES(7,'b38c8540b7896881f12bbc7e5389cac7926dc40a703663d3e2b2b05054563248','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.118468',1);
INSERT INTO "policies_policyversion" VALUES(8,'7df3781acb43b8966a45a60fdc1100f71f88ad155eec0e98cbcf2518e67f4f31','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.164535',1);
INSERT INTO "policies_policyversion" VALUES(9,'d3a6ed692d758d7923e5fa7cf8823bd6cb6e8daf6f6095c8f9ec22754bc5e854','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"chat-bot","context":"token","grants":[{"tool":"get_order"},{"tool":"write_to"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.212000',1);
INSERT INTO "policies_policyversion" VALUES(10,'24175f88a0ac3152480797e3b24c22ece3336691285f6bc4c12011dcd5de5f6a','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500},{"outcome":"deny","name":"order-total","tools":["cancel_order"],"per":"args.order_id","max_amount":"facts.order.body.total"}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"chat-bot","context":"token","grants":[{"tool":"get_order"},{"tool":"write_to"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.493192',1);
INSERT INTO "policies_policyversion" VALUES(11,'cba173ef133dc0e499bc6e6264c8fbb77f59fcd7021fc4e75ee03ac92c878b2e','{"version":1,"connectors":[{"name":"bank","kind":"http","base_url":"https://bank.example","client_certificate":true},{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500},{"outcome":"deny","name":"order-total","tools":["cancel_order"],"per":"args.order_id","max_amount":"facts.order.body.total"}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"chat-bot","context":"token","grants":[{"tool":"get_order"},{"tool":"write_to"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 15:03:32.540998',1);
CREATE TABLE "policies_rule" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "agents" text NOT NULL, "when" text NOT NULL, "message" text NOT NULL, "shadow" bool NOT NULL, "halt" bool NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_rule" VALUES(1,'allow',1,0,'','','reads-are-free','[]','[]','tool.effect == "read"','',0,0,NULL,NULL);
INSERT INTO "policies_rule" VALUES(2,'allow',1,0,'3000d','','cool','[]','[]','subject == "c-slow"','',0,0,NULL,NULL);
INSERT INTO "policies_rule" VALUES(3,'allow',1,0,'','','traced','["write_to"]','[]','','',0,0,NULL,NULL);
CREATE TABLE "policies_tier" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "currency" varchar(3) NOT NULL, "up_to" bigint unsigned NULL CHECK ("up_to" >= 0), "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, "daily_cap" varchar(64) NOT NULL);
INSERT INTO "policies_tier" VALUES(4,'allow',1,0,'','',0,'USD',10000,NULL,NULL,4,'');
INSERT INTO "policies_tier" VALUES(5,'review',1,0,'','',1,'USD',100000,NULL,1,4,'');
INSERT INTO "policies_tier" VALUES(6,'allow',1,0,'','',0,'USD',10000,NULL,NULL,2,'');
INSERT INTO "policies_tier" VALUES(7,'review',1,0,'','',1,'USD',100000,NULL,1,2,'');
INSERT INTO "policies_tier" VALUES(8,'review',2,0,'','',2,'USD',1000000,NULL,2,2,'');
INSERT INTO "policies_tier" VALUES(9,'allow',1,0,'','',0,'USD',10000,NULL,NULL,7,'');
INSERT INTO "policies_tier" VALUES(10,'review',1,0,'','',1,'USD',100000,NULL,1,7,'');
INSERT INTO "policies_tier" VALUES(11,'review',2,0,'','',2,'USD',1000000,NULL,2,7,'');
CREATE TABLE "policies_tool" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "effect" varchar(8) NOT NULL, "summary" text NOT NULL, "parameters" text NOT NULL, "request" text NOT NULL, "money" text NULL, "subject" text NULL, "editable" text NOT NULL, "links" text NOT NULL, "labels" text NOT NULL, "facts" text NOT NULL, "repeat_window" varchar(16) NOT NULL, "expires_after" varchar(16) NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED, "returns" text NOT NULL, "confirm" text NULL, "receipt" text NOT NULL, "sensitive" text NOT NULL, "visible_to" text NOT NULL, "addresses_in" text NOT NULL, "targets" text NOT NULL, "trusted" text NOT NULL);
INSERT INTO "policies_tool" VALUES(1,'get_order','Look up one order.','read','','{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}}','{"method":"GET","path":"/orders/{order_id}"}',NULL,NULL,'[]','{}','[]','{}','10m','24h',2,'[]',NULL,'','[]','[]','{}','{}','["body.customer"]');
INSERT INTO "policies_tool" VALUES(2,'refund','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]',NULL,'','[]','[]','{}','{}','[]');
INSERT INTO "policies_tool" VALUES(3,'send_message','','write','Write to {to}','{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}}','{"method":"POST","path":"/messages"}',NULL,NULL,'[]','{}','[]','{}','10m','1h',1,'[]',NULL,'','["args.text"]','["it"]','{}','{}','[]');
INSERT INTO "policies_tool" VALUES(4,'cancel_order','','write','Cancel {order_id} of {subject}, worth {amount}','{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}}','{"method":"POST","path":"/orders/{order_id}/cancel"}','{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"}','{"kind":"customer","id":"facts.order.body.customer"}','[]','{}','[]','{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}}','10m','1h',2,'[]',NULL,'','[]','[]','{}','{}','[]');
INSERT INTO "policies_tool" VALUES(7,'pay','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]','{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}}','result.body.id','[]','[]','{}','{}','[]');
INSERT INTO "policies_tool" VALUES(9,'write_to','','write','Write to {to}','{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}}','{"method":"POST","path":"/messages"}',NULL,NULL,'[]','{}','[]','{}','10m','1h',1,'[]',NULL,'','["args.text"]','["it"]','{}','{"to":["request","record","approved","list:payees"]}','[]');
CREATE TABLE "policies_valuelist" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "entries" text NOT NULL, "managers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_valuelist" VALUES(1,'payees','["*@corp.example"]',2);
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
CREATE INDEX "agents_usermessage_token_id_dc32dddc" ON "agents_usermessage" ("token_id");
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "policies_rule_escalate_to_id_98a81b41" ON "policies_rule" ("escalate_to_id");
CREATE INDEX "policies_rule_reviewers_id_2ba2bb23" ON "policies_rule" ("reviewers_id");
CREATE INDEX "policies_grant_agent_id_8e360cf1" ON "policies_grant" ("agent_id");
CREATE INDEX "policies_grant_tool_id_71a1d1f3" ON "policies_grant" ("tool_id");
CREATE INDEX "policies_tier_escalate_to_id_60d51bc1" ON "policies_tier" ("escalate_to_id");
CREATE INDEX "policies_tier_reviewers_id_533330e3" ON "policies_tier" ("reviewers_id");
CREATE INDEX "policies_tier_tool_id_3662ee40" ON "policies_tier" ("tool_id");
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
CREATE INDEX "approvals_backfill_next_action_id_4a3a2021" ON "approvals_backfill" ("next_action_id");
CREATE INDEX "approvals_knownvalue_action_id_accad4a0" ON "approvals_knownvalue" ("action_id");
CREATE INDEX "known_in_context" ON "approvals_knownvalue" ("key", "agent_id", "context", "at");
CREATE INDEX "approvals_sentvalue_action_id_e95ec0ef" ON "approvals_sentvalue" ("action_id");
CREATE INDEX "sent_in_context" ON "approvals_sentvalue" ("agent_id", "context", "key", "counts_until", "at");
CREATE INDEX "approvals_countedvalue_key_30561bb7" ON "approvals_countedvalue" ("key");
CREATE INDEX "events_of_action" ON "audit_event" ("action_id", "seq");
CREATE INDEX "connectors_slot_connector_6c85aac9" ON "connectors_slot" ("connector");
CREATE INDEX "connectors_errand_connector_id_41325b2c" ON "connectors_errand" ("connector_id");
CREATE INDEX "connectors_credential_connector_id_0be49245" ON "connectors_credential" ("connector_id");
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
CREATE INDEX "notifications_delivery_created_at_108cd0b2" ON "notifications_delivery" ("created_at");
CREATE INDEX "notifications_delivery_channel_id_eac192a5" ON "notifications_delivery" ("channel_id");
CREATE INDEX "deliveries_by_state" ON "notifications_delivery" ("state", "due_at");
CREATE INDEX "deliveries_of_agent" ON "notifications_delivery" ("agent_id", "topic", "created_at");
CREATE INDEX "deliveries_on_show" ON "notifications_delivery" ("shown_action") WHERE "shown_action" IS NOT NULL;
CREATE INDEX "notifications_channel_owner_id_2d6bce18" ON "notifications_channel" ("owner_id");
CREATE INDEX "policies_tool_connector_id_79a84102" ON "policies_tool" ("connector_id");
CREATE UNIQUE INDEX "one_live_entry" ON "policies_listentry" ("value", "list_name") WHERE "removed_at" IS NULL;
CREATE INDEX "entries_of_list" ON "policies_listentry" ("list_name", "value");
CREATE INDEX "policies_valuelist_managers_id_39c2becc" ON "policies_valuelist" ("managers_id");
CREATE INDEX "policies_limit_escalate_to_id_00d0b76c" ON "policies_limit" ("escalate_to_id");
CREATE INDEX "policies_limit_reviewers_id_39044cec" ON "policies_limit" ("reviewers_id");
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',81);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('agents_halt',1);
INSERT INTO "sqlite_sequence" VALUES('agents_agent',6);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',66);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',264);
INSERT INTO "sqlite_sequence" VALUES('auth_group',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user',6);
INSERT INTO "sqlite_sequence" VALUES('policies_tier',11);
INSERT INTO "sqlite_sequence" VALUES('approvals_revision',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_viewer',0);
INSERT INTO "sqlite_sequence" VALUES('approvals_rereading',0);
INSERT INTO "sqlite_sequence" VALUES('connectors_connector',3);
INSERT INTO "sqlite_sequence" VALUES('connectors_breaker',1);
INSERT INTO "sqlite_sequence" VALUES('connectors_credential',2);
INSERT INTO "sqlite_sequence" VALUES('mfa_authenticator',2);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel',2);
INSERT INTO "sqlite_sequence" VALUES('policies_tool',9);
INSERT INTO "sqlite_sequence" VALUES('policies_limit',2);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialapp',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialtoken',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialaccount',0);
INSERT INTO "sqlite_sequence" VALUES('core_keyrecord',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',6);
INSERT INTO "sqlite_sequence" VALUES('audit_event',118);
INSERT INTO "sqlite_sequence" VALUES('policies_fileitem',19);
INSERT INTO "sqlite_sequence" VALUES('policies_rule',3);
INSERT INTO "sqlite_sequence" VALUES('policies_grant',8);
INSERT INTO "sqlite_sequence" VALUES('policies_mask',15);
INSERT INTO "sqlite_sequence" VALUES('agents_key',4);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_searchentry',37);
INSERT INTO "sqlite_sequence" VALUES('approvals_review',8);
INSERT INTO "sqlite_sequence" VALUES('agents_token',3);
INSERT INTO "sqlite_sequence" VALUES('monitoring_runevent',1);
INSERT INTO "sqlite_sequence" VALUES('policies_valuelist',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_sentvalue',103);
INSERT INTO "sqlite_sequence" VALUES('policies_listentry',1);
INSERT INTO "sqlite_sequence" VALUES('agents_usermessage',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_knownvalue',2);
INSERT INTO "sqlite_sequence" VALUES('approvals_countedvalue',2);
INSERT INTO "sqlite_sequence" VALUES('approvals_note',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_progress',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_memory',4);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alertitem',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert_agents',1);
INSERT INTO "sqlite_sequence" VALUES('agents_modechange',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel_groups',1);
COMMIT;
