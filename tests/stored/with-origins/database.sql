BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "agents_agent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "zone" varchar(64) NOT NULL, "context" varchar(8) NOT NULL, "mode" varchar(16) NOT NULL, "active" bool NOT NULL, "created_at" datetime NOT NULL, "rate_started" real NOT NULL, "rate_used" integer unsigned NOT NULL CHECK ("rate_used" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "bytes_fetched" bigint unsigned NOT NULL CHECK ("bytes_fetched" >= 0), "bytes_sent" bigint unsigned NOT NULL CHECK ("bytes_sent" >= 0), "bytes_started" real NOT NULL);
INSERT INTO "agents_agent" VALUES(1,'bot','','default','agent','normal',1,'2027-01-02 12:11:49.797363',1.79889191055872607223e+09,22,3,1800,1253,1.79889191055872607223e+09);
INSERT INTO "agents_agent" VALUES(2,'new-bot','','default','agent','normal',1,'2027-01-02 12:11:49.797407',0.0,0,NULL,0,0,0.0);
INSERT INTO "agents_agent" VALUES(3,'other-bot','','default','agent','supervised',1,'2027-01-02 12:11:49.797437',1.79889191129650592802e+09,1,NULL,0,48,1.79889191129650592802e+09);
INSERT INTO "agents_agent" VALUES(6,'chat-bot','','default','token','normal',1,'2027-01-02 12:11:51.727237',1.79889191178613710398e+09,6,NULL,1237,415,1.79889191178613710398e+09);
CREATE TABLE "agents_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "scope" varchar(8) NOT NULL, "name" varchar(64) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "lifted_at" datetime NULL, "lift_reason" text NOT NULL, "lifted_by" varchar(32) NOT NULL);
INSERT INTO "agents_halt" VALUES(1,'agent','other-bot','A sample halt.','cli','2027-01-02 12:11:52.146733',NULL,'','');
CREATE TABLE "agents_key" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(24) NOT NULL UNIQUE, "hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "last_used_at" datetime NULL, "expires_at" datetime NULL, "revoked_at" datetime NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "suspended_at" datetime NULL);
INSERT INTO "agents_key" VALUES(1,'skey_3e00edb1d5','317079fa4872071eba8572330ceba9b778ffa993b7aa3b9230f6306cb6c51710','2027-01-02 12:11:49.865065','2027-01-02 12:11:50.555978',NULL,NULL,1,NULL);
INSERT INTO "agents_key" VALUES(2,'skey_6202dfa281','59e0d31a14ca776442ba8a8f9af94de48645f0fce6f96b813bc49ed8071d098e','2027-01-02 12:11:49.867298','2027-01-02 12:11:51.294536',NULL,NULL,3,NULL);
INSERT INTO "agents_key" VALUES(3,'skey_428b900bc1','d75616de1f06fabb5d5a7ad16a995c6a7ca16170a0cb4ee9daae248df2f23be9','2027-01-02 12:11:51.766828','2027-01-02 12:11:51.784914',NULL,NULL,6,NULL);
INSERT INTO "agents_key" VALUES(4,'skey_149871d12f','42f3c194752c0edbc47c10fcba066861748d3ebd8e800929da6195003e12915c','2027-01-02 12:11:52.142190',NULL,NULL,'2027-01-02 12:11:52.143582',2,NULL);
CREATE TABLE "agents_modechange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_modechange" VALUES(1,'supervised','A sample supervision.','cli','2027-01-02 12:11:52.139902',3);
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hash" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "arguments" text NOT NULL, "run" text NOT NULL, "max_uses" integer unsigned NULL CHECK ("max_uses" >= 0), "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "kept_at" datetime NULL, "uses" integer unsigned NULL CHECK ("uses" >= 0));
INSERT INTO "agents_token" VALUES(1,'77a66b39636dfce0fa77c2a2351545b94f45f36e3ac3a9e01348d0ea7e4f1972','["refund"]','{}','',3,'2027-01-02 12:11:51.127427','2027-01-02 12:21:51.127427',1,NULL,1);
INSERT INTO "agents_token" VALUES(3,'dd0c143f3c063ebc1f656d6bac097a60f22c71c3073f031ba693b40e74b1c523','["get_order","write_to"]','{}','',NULL,'2027-01-02 12:11:51.786137','2027-01-02 12:21:51.786137',3,NULL,NULL);
CREATE TABLE "agents_usermessage" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "salt" varchar(32) NOT NULL, "text" text NOT NULL, "token_id" bigint NOT NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_usermessage" VALUES(1,'2027-01-02 12:11:51.786137',2,'b4e6fa2bab7a5b58cda57e249ca93e95','Write to ben@mail.example. Zoë said "non" \ 	
\N   %s 𝄞 ',3);
CREATE TABLE "agents_zone" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "accepts_from" text NOT NULL);
CREATE TABLE "approvals_action" ("id" char(32) NOT NULL PRIMARY KEY, "zone" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "effect" varchar(8) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "first_fingerprint" varchar(64) NULL, "facts" text NOT NULL, "reason" text NOT NULL, "run" varchar(200) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "definition" varchar(64) NOT NULL, "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "idempotency_key" varchar(255) NOT NULL, "request_digest" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "trace" text NOT NULL, "judged_at" datetime NULL, "supervised" bool NOT NULL, "requirements" text NOT NULL, "reviewed" bool NOT NULL, "delay" bigint NOT NULL, "status" varchar(16) NOT NULL, "reasons" text NOT NULL, "comment" text NOT NULL, "expires_at" datetime NOT NULL, "updated_at" datetime NOT NULL, "ended_at" datetime NULL, "denied_at" datetime NULL, "lifted_at" datetime NULL, "decided_at" datetime NULL, "needs_attention" bool NOT NULL, "counted_at" datetime NULL, "wake_at" datetime NULL, "due_at" datetime NULL, "fetch_claim" char(32) NULL, "fetches" smallint unsigned NOT NULL CHECK ("fetches" >= 0), "fact_report" text NOT NULL, "claim" char(32) NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "last_attempt_at" datetime NULL, "may_have_run" bool NOT NULL, "first_sent_at" datetime NULL, "result" text NULL, "error" text NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED, "held_by" varchar(64) NULL, "looks" smallint unsigned NOT NULL CHECK ("looks" >= 0), "whole_result" text NULL, "erased_at" datetime NULL, "receipt" varchar(255) NULL, "step" varchar(8) NULL, "subject_key" varchar(320) NOT NULL, "retry_of_id" char(32) NULL UNIQUE REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "loose_fingerprint" varchar(64) NULL, "first_loose_fingerprint" varchar(64) NULL, "has_large_arguments" bool NULL);
INSERT INTO "approvals_action" VALUES('3365ec854c224cd69346a53e363f6a87','default','send_message','write','{"to":"a@example.com","text":"Nobody will decide this."}','02b4dd4f62291792f41115bedd8b8cbc7fb82a535ef74322772e918296518d03',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','7eb27ae59a9d0bca2f4344b90bf69486','d88ec762c03031fd5020cff7850f44d81f2392a77ef9d030af34c1fe26993842','','','2027-01-02 10:11:50.210585','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 10:11:50.210585',0,'[{"group":"reviewers","approvals":1}]',1,0,'expired','[{"code":"expired","message":"Nobody decided it in time."}]','','2027-01-02 11:11:50.210585','2027-01-02 12:11:50.535964','2027-01-02 12:11:50.535964',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"expired","message":"Nobody decided it in time."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('f6e48c71a2ea48a68e61def074c0f663','default','refund','write','{"customer_id":"c-1","amount":500,"notify":true}','164059462e7f0505250de3eade330be3338785183c4e8acbf2c6d8e20152924d',NULL,'{}','Zoë said "non" \ 	
\N   %s 𝄞 ','run-1','["Refund ","USD 5.00"," to ","c-1",""]',500,'USD','customer','c-1',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','2093228e2cbf75730db47736f9fd1366','474fcb263de27e89cb5279fa9397672f270c8cd88110e5186f3edc1c345e68e6','first','2cbc33ff2661cb0c8c71653cfca628f1de2a100845184142c4a3dcaff2aed651','2027-01-02 12:11:50.559026','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 5.00, is in the band up to USD 100.00.","figures":{"total":500,"currency":"USD"}}]','2027-01-02 12:11:50.559026',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 12:11:50.559026','2027-01-02 12:11:50.587064','2027-01-02 12:11:50.587064',NULL,NULL,NULL,0,'2027-01-02 12:11:50.563646',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.563646',0,'2027-01-02 12:11:50.563646','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c1',NULL,'bff3cac74e91a99786daf01bfcca728beb205e8a0bdb85979f00fe30165b8e0a',NULL,0);
INSERT INTO "approvals_action" VALUES('7eec018578db4b769fb66d7e8a020b3b','default','send_message','write','{"to":"a@example.com","extra":{"z":9007199254740991,"a":[0.1,1e-07,null],"":"Zoë said \"non\" \\ \t\r\n\\N   %s 𝄞 "}}','546560e665eec7c62b6c6f1df137b27510d4e99f80aacc2cc6e944ad742aa3f3',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','5ed817f268037238faa77a4645ec7e0e','487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4','','','2027-01-02 12:11:50.608249','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 12:11:50.608249',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 13:11:50.634175','2027-01-02 12:11:50.680047','2027-01-02 12:11:50.680047',NULL,NULL,'2027-01-02 12:11:50.634175',0,'2027-01-02 12:11:50.674435',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.674435',0,'2027-01-02 12:11:50.674435','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('f718b7a8c3c147cd8e3cdb15c07eed1c','default','refund','write','{"customer_id":"c-2","amount":40000,"notify":true}','c4d051b13216f37c5196f2386f7767c9d51e165fe4dcb15226f28f0cf41e74a3','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','{}','','','["Refund ","USD 400.00"," to ","c-2",""]',40000,'USD','customer','c-2',2,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','a7e3e956f885ab7c7edd6b5043e5f422','7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785','','','2027-01-02 12:11:50.699281','[{"code":"tier","outcome":"review","explanation":"The amount, USD 400.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":40000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 12:11:50.699281',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2036-12-30 12:11:50.709637','2027-01-02 12:11:50.726260','2027-01-02 12:11:50.726260',NULL,NULL,'2027-01-02 12:11:50.709637',0,'2027-01-02 12:11:50.720798',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.720798',0,'2027-01-02 12:11:50.720798','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c2',NULL,'42b851dc72489939916ccd875835704599ee15df79eb9f4d82cb3738d80f0efa','70e1af055c12ee8fb7145783f2dd91bc074f1bbcdacb1aa5473c075dd8c2be8d',0);
INSERT INTO "approvals_action" VALUES('8e0d8bec48d34377a8a44d0f41110e4c','default','refund','write','{"customer_id":"c-3","amount":46000,"notify":true}','63dd0fa219dd850c724003e6cc2900ebc9acf8ec8f04f5d8127d18e45dde4d1b',NULL,'{}','','','["Refund ","USD 460.00"," to ","c-3",""]',46000,'USD','customer','c-3',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','6cae8c38c13431c3a9cf95ccef08aef5','7c68a2942c4687141e99c1a6bb4c2601409210209a544579b4e67d5f453fa337','','','2027-01-02 12:11:50.745388','[{"code":"tier","outcome":"review","explanation":"The amount, USD 460.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":46000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 12:11:50.745388',0,'[{"group":"reviewers","approvals":1}]',1,0,'denied','[{"code":"denied","message":"A reviewer denied it. Sending it again will not help."}]','Not owed.','2036-12-30 12:11:50.745388','2027-01-02 12:11:50.752936','2027-01-02 12:11:50.752936','2027-01-02 12:11:50.752936',NULL,'2027-01-02 12:11:50.752936',0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c3',NULL,'2d6ba2cef17d76cf0b4b062c5b812e14641a6c7dfbe138a45f3f9422933bb090',NULL,0);
INSERT INTO "approvals_action" VALUES('4b5cb9878e8c494d997cefae9e04a4b8','default','refund','write','{"customer_id":"c-4","amount":600,"notify":true}','1ea3bfca245b37eb327e6cd11046c0d8390f56ffde013cdfc4f7143953983bfe',NULL,'{}','','','["Refund ","USD 6.00"," to ","c-4",""]',600,'USD','customer','c-4',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','0ba41e2086909dbea6bde4dacabb577e','67d71acaddd62f3c5f0e9b899bb129fa227d2505a7583a9d4ee99c90ad66add3','','','2027-01-02 12:11:50.777319','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 6.00, is in the band up to USD 100.00.","figures":{"total":600,"currency":"USD"}}]','2027-01-02 12:11:50.777319',0,'[]',0,0,'failed','[{"code":"receiver-error","message":"The receiver answered 422."}]','','2036-12-30 12:11:50.777319','2027-01-02 12:11:50.784151','2027-01-02 12:11:50.784151',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.780873',0,'2027-01-02 12:11:50.780873','{"status":422,"body":{"error":"No such customer."}}','{"code":"receiver-error","message":"The receiver answered 422."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c4',NULL,'0b2a58b346f64d14a982e3dbe5f884c3e4c82e5a9ce0c702074825b590ea1c42',NULL,0);
INSERT INTO "approvals_action" VALUES('d33b4a5606c848548301e445d2204a61','default','send_message','write','{"to":"a@example.com","text":"The reply to this is lost."}','2e8381c038eeb6cc5c2e2daa524c220fed153c1d68febfbe1c94d637aa7d902f',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','665f0ab0f8a34d8d1434186ee6a6efe2','5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef','','','2027-01-02 12:11:50.803000','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 12:11:50.803000',0,'[{"group":"reviewers","approvals":1}]',1,0,'unknown','[{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}]','','2027-01-02 13:11:50.810210','2027-01-02 12:11:50.823119','2027-01-02 12:11:50.823119',NULL,NULL,'2027-01-02 12:11:50.810210',1,'2027-01-02 12:11:50.818699',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.818699',1,'2027-01-02 12:11:50.818699',NULL,'{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('4ad357384f2f4b32b6e61fdb3bdefebe','default','send_message','write','{"to":"a@example.com","text":"This is settled."}','cdbe7e21dad95d64f6f01575c4addb41974a86c0910732875b9932cb4a5544d4',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','82b603387ab7e3f338e24fff6b6ae7a9','1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b','','','2027-01-02 12:11:50.845149','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 12:11:50.845149',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"settled","message":"A person checked: it took effect."}]','','2027-01-02 13:11:50.852078','2027-01-02 12:11:50.874323','2027-01-02 12:11:50.867288',NULL,NULL,'2027-01-02 12:11:50.852078',0,'2027-01-02 12:11:50.862733',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:50.862733',1,'2027-01-02 12:11:50.862733',NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('059a00fd6bee4e8dacdada61182edf23','default','refund','write','{"customer_id":"c-5","amount":47000,"notify":true}','af26bcfef30a995934c112e5bfa755a6f25e39e5c9674bd7c67cd21852f4237c',NULL,'{}','','','["Refund ","USD 470.00"," to ","c-5",""]',47000,'USD','customer','c-5',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','414b8e9711b59bec9c4f250bc248a860','cdfd08d79f1a21d581d6c71a2c4d194498ae82c481352a39271920cd3ce7519c','','','2027-01-02 12:11:51.048625','[{"code":"tier","outcome":"review","explanation":"The amount, USD 470.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":47000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 12:11:51.048625',0,'[{"group":"reviewers","approvals":1}]',1,0,'cancelled','[{"code":"cancelled","message":"The agent cancelled it."}]','','2036-12-30 12:11:51.048625','2027-01-02 12:11:51.068960','2027-01-02 12:11:51.068960',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"cancelled","message":"The agent cancelled it."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c5',NULL,'d5305314ed9e8a2a8d4f03633df5148123d4418b6b95875c87a975fc23ff3a06',NULL,0);
INSERT INTO "approvals_action" VALUES('03ca42331f5049a7b87d9ec50d79c54f','default','cancel_order','write','{"order_id":"o-1"}','b2e6b3b235487eb169efcf4e0890acb607c81902b5d05fbed13dd46d04caa82e',NULL,'{"order":{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}}','','','["Cancel ","o-1"," of ","c-9",", worth ","USD 12.50",""]',1250,'USD','customer','c-9',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','2eb577c9abae6b7e2b29e78c9fb6bcd6','57b605952cf0e03eac721a75979640d5bbe4225d1c1acdad527fab2ef6c8fd1a','','','2027-01-02 12:11:51.090490','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 12.50, is in the band up to USD 100.00.","figures":{"total":1250,"currency":"USD"}}]','2027-01-02 12:11:51.097859',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2027-01-02 13:11:51.097859','2027-01-02 12:11:51.108285','2027-01-02 12:11:51.108285',NULL,NULL,NULL,0,'2027-01-02 12:11:51.104745',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.104745',0,'2027-01-02 12:11:51.104745','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c9',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('81c6ca02d2f247f2983d56de148e998d','default','refund','write','{"customer_id":"c-6","amount":700,"notify":true}','54aa360d2c8380ff284691f88596fed2200c2eef7c12f391eb08f9f6fed32f50',NULL,'{}','','','["Refund ","USD 7.00"," to ","c-6",""]',700,'USD','customer','c-6',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','3ba44761e154f925b357faa5a89a6cd9','c64fa1d62c7d83ecfc74e14fb5553a8e1a77379f9af73914edb8319475c18157','','','2027-01-02 12:11:51.147050','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 7.00, is in the band up to USD 100.00.","figures":{"total":700,"currency":"USD"}}]','2027-01-02 12:11:51.147050',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 12:11:51.147050','2027-01-02 12:11:51.153605','2027-01-02 12:11:51.153605',NULL,NULL,NULL,0,'2027-01-02 12:11:51.150501',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.150501',0,'2027-01-02 12:11:51.150501','{"status":200,"body":{"ok":true}}',NULL,1,1,2,1,NULL,0,NULL,NULL,NULL,NULL,'customer:c6',NULL,'34573fe279d7497b3a8b14c1afad02693f8ca573e96f7052c2ef219f7b4ee6ad',NULL,0);
INSERT INTO "approvals_action" VALUES('24900b6994114f13b571138d274d7260','default','refund','write','{}','',NULL,'{}','','','["Erased action"]',800,'USD','customer','',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','','81240234486b7210dcc167d464105906d28898ce690df195d37b688db918a862','','','2027-01-02 12:11:51.196765','[]','2027-01-02 12:11:51.196765',0,'[]',0,0,'succeeded','[{"code":"erased","message":"Its content was erased. Its status still says what became of it."}]','','2036-12-30 12:11:51.196765','2027-01-02 12:11:51.203167','2027-01-02 12:11:51.203167',NULL,NULL,NULL,0,'2027-01-02 12:11:51.200227',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.200227',0,'2027-01-02 12:11:51.200227',NULL,NULL,1,1,2,NULL,NULL,0,NULL,'2027-01-02 12:11:51.246145',NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('6ce485eaca8749d9ac9c69f76bc1295f','default','refund','write','{"customer_id":"c-7","amount":900,"notify":true}','2e82c48e517d6e79d8bb202b9044e6cff9ae7ae8fa0a21ab2adaadf196476fd7',NULL,'{}','','','["Refund ","USD 9.00"," to ","c-7",""]',900,'USD','customer','c-7',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','6d306500a938775195bed26693350dc0','04b559f0fcc41507009558ce8daf15020b0aa0484ad79e5463a83dcf91258f14','','','2027-01-02 12:11:51.296620','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 9.00, is in the band up to USD 100.00.","figures":{"total":900,"currency":"USD"}}]','2027-01-02 12:11:51.296620',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 12:11:51.296620','2027-01-02 12:11:51.305263','2027-01-02 12:11:51.305263',NULL,NULL,NULL,0,'2027-01-02 12:11:51.301437',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.301437',0,'2027-01-02 12:11:51.301437','{"status":200,"body":{"ok":true}}',NULL,3,2,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c7',NULL,'6fda8d3fdc333931dd8893c73e88f23b506011659aba8721c92e553de1807497',NULL,0);
INSERT INTO "approvals_action" VALUES('a61bd3284dc9414685295c5dd4e3eb31','default','refund','write','{"customer_id":"c-10","amount":1000,"notify":true}','1764131f5b141e583151f528e6b1180ec8ae2b4bd09b1ac3775e6642b416595c',NULL,'{}','','','["Refund ","USD 10.00"," to ","c-10",""]',1000,'USD','customer','c-10',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','903e94f2e6d72b7f65c16ceb8aba17ae','53c86c0f089e02f9274ab702bca9b6d8c1dd6ff4a5ba9e7e781d3f3acb7c810b','','','2027-01-02 12:11:51.343686','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 10.00, is in the band up to USD 100.00.","figures":{"total":1000,"currency":"USD"}}]','2027-01-02 12:11:51.343686',0,'[]',0,0,'failed','[{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}]','It bounced.','2036-12-30 12:11:51.343686','2027-01-02 12:11:51.356727','2027-01-02 12:11:51.350402',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.347351',0,'2027-01-02 12:11:51.347351','{"status":200,"body":{"ok":true}}','{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c10',NULL,'b1d10f7f5206fd2966cbaee9ca3bd8ba10bdcfa08bce0bc193f1243daa6320e8',NULL,0);
INSERT INTO "approvals_action" VALUES('d2823a3c385b4ce5a41659b4ce072827','default','pay','write','{"customer_id":"C.011","amount":1100,"notify":true}','b5481492a9b8f34f44cc23e9de1930ba25a094ea267b65dcefd6b11c31014db7',NULL,'{}','','','["Refund ","USD 11.00"," to ","C.011",""]',1100,'USD','customer','c.011',1,'ec726bcd753014df41914eebe3827f82f79149bbd83bbe0b13062585be01f2bb','cbe90da071233db84a1e72e247f7352f','4293137d604c4eba75ef0b87d016c9370563675208965a8a24a597bfe2f6ab12','','','2027-01-02 12:11:51.470369','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 11.00, is in the band up to USD 100.00.","figures":{"total":1100,"currency":"USD"}}]','2027-01-02 12:11:51.470369',0,'[]',0,0,'running','[{"code":"awaiting-receiver","message":"The receiver has it, and has not yet said whether it went through."}]','','2036-12-30 12:11:51.477200','2027-01-02 12:11:51.477200',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 12:11:51.477200','2035-03-21 12:11:51.477200',NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.473810',1,'2027-01-02 12:11:51.473810','{"status":201,"body":{"id":"re_sample","status":"PROCESSING"}}',NULL,1,1,4,NULL,NULL,0,NULL,NULL,'re_sample','confirm','customer:c11',NULL,'752b55b60b696a40a4422596c0423b677afa743c9b485dd506dd4b52f4c9e1b5',NULL,0);
INSERT INTO "approvals_action" VALUES('76d3e632914e4018a884db23a3f0aefb','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','fcd39a150a01d1ab627f7fda44e290f7','420e6d34dafeb7d58f284a983a0fd2ab2c7a5caeeed8fc171455d2a517634947','','','2027-01-02 12:11:51.807846','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 12:11:51.807846',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 12:11:51.807846','2027-01-02 12:11:51.816422','2027-01-02 12:11:51.816422',NULL,NULL,NULL,0,'2027-01-02 12:11:51.812727',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.812727',0,'2027-01-02 12:11:51.812727','{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}',NULL,6,3,9,3,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('47f1b5a8e9064ee699d043f7131738e8','default','write_to','write','{"to":"ana@mail.example","text":"A sample text, long enough to be prose."}','e3b511e16e003f90f8a981a1fd795e323a01a08ea62ce4b51378b80da30a53be',NULL,'{}','','','["Write to ","ana@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','923594bace8cbbe5be1e70ae6ae76089','7680dc779147da4655c432ea04e1adb2b81071ad9608bab20deb93e5464c89c3','','','2027-01-02 12:11:51.837369','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from list payees.","figures":{"path":"to","is_text":false,"origins":[{"name":"list:payees"}]}}]','2027-01-02 12:11:51.837369',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 13:11:51.837369','2027-01-02 12:11:51.845420','2027-01-02 12:11:51.845420',NULL,NULL,NULL,0,'2027-01-02 12:11:51.841990',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.841990',0,'2027-01-02 12:11:51.841990','{"status":200,"body":{"ok":true}}',NULL,6,3,9,3,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('0d47f688e08b4e16b56a261a2f7f4933','default','write_to','write','{"to":"ben@mail.example","text":"A sample text, long enough to be prose."}','165ed33717e8326a08f7fb3be6a15abf0b9637d8161bf56ffbac1ad744844af6',NULL,'{}','','','["Write to ","ben@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','b962c0fd7a52f264c0af299d60759c47','e434a3ebf8dad6fd2ee28f9c158f11596b7cb37cf6fa96ace2049dc8c14159c0','','','2027-01-02 12:11:51.866881','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from the user''s request.","figures":{"path":"to","is_text":false,"origins":[{"name":"request"}]}}]','2027-01-02 12:11:51.866881',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 13:11:51.866881','2027-01-02 12:11:51.874208','2027-01-02 12:11:51.874208',NULL,NULL,NULL,0,'2027-01-02 12:11:51.871105',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.871105',0,'2027-01-02 12:11:51.871105','{"status":200,"body":{"ok":true}}',NULL,6,3,9,3,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('f62b6500f9584253807a94fadbf2d3f1','default','write_to','write','{"to":"c-9","text":"A sample text, long enough to be prose."}','a460957f6faf2541f43f3019fc736ba9def40cf985c04e10e3fd22554f233f33',NULL,'{}','','','["Write to ","c-9",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','7115b56c0cab2dce967f3a9bd7bb7fc3','b54c10a1098e19328e6ebab67326c35b91f5ef897b6a60743cc9502451a72d5e','','','2027-01-02 12:11:51.893858','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":null,"explanation":"Argument to came from a trusted record.","figures":{"path":"to","is_text":false,"origins":[{"name":"record","tool":"get_order","path":"body.customer","action":"76d3e632-914e-4018-a884-db23a3f0aefb"}]}}]','2027-01-02 12:11:51.893858',0,'[]',0,0,'succeeded','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 13:11:51.893858','2027-01-02 12:11:51.901154','2027-01-02 12:11:51.901154',NULL,NULL,NULL,0,'2027-01-02 12:11:51.898103',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.898103',0,'2027-01-02 12:11:51.898103','{"status":200,"body":{"ok":true}}',NULL,6,3,9,3,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('bc4f440e0f7948da8092d37111ccca8c','default','write_to','write','{"to":"cleo@mail.example"}','97496f433316eecd8507b31ba08e5164a688625c18412f88eebfd9239f9cd57f',NULL,'{}','','','["Write to ","cleo@mail.example",""]',NULL,'','','',1,'3a0d33df552036173491b76aec42be402449dca8e50cf5942bd239899c35883a','ac0935695948be53a274db2f3ba33079','542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e','','','2027-01-02 12:11:51.920508','[{"code":"rule","outcome":"allow","explanation":"Rule traced matches.","name":"traced"},{"code":"origin","outcome":"review","explanation":"Argument to did not come from the user''s request, a trusted record, an earlier approval or list payees.","figures":{"path":"to","is_text":false,"origins":[null]},"group":"reviewers","approvals":1}]','2027-01-02 12:11:51.920508',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 13:11:51.929980','2027-01-02 12:11:51.945159','2027-01-02 12:11:51.945159',NULL,NULL,'2027-01-02 12:11:51.929980',0,'2027-01-02 12:11:51.940230',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 12:11:51.940230',0,'2027-01-02 12:11:51.940230','{"status":200,"body":{"ok":true}}',NULL,6,3,9,3,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('4831e58d6a9d448f95d90d6528887a5a','default','refund','write','{"customer_id":"c-8","amount":48000,"notify":true}','f119fdb57a2d7cef4ed21ca10f0092bb031b080f98bd90adc105aed830ff71c8',NULL,'{}','Broken on arrival.','','["Refund ","USD 480.00"," to ","c-8",""]',48000,'USD','customer','c-8',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','4f3b4285ec7bba3cd6974123c8c61971','3c1fa7272220ff5bb916ea97e0695a839cd4c3ab685a6e9292ee71dbbd374888','','','2027-01-02 12:11:51.965386','[{"code":"tier","outcome":"review","explanation":"The amount, USD 480.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":48000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 12:11:51.965386',0,'[{"group":"reviewers","approvals":1}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 12:11:51.965386','2027-01-02 12:11:51.965386',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 12:11:51.965386',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c8',NULL,'e3b94a5797c74fe6c7f897a47656865b74b508025eefca7c736da6cdbcc9b574',NULL,0);
INSERT INTO "approvals_action" VALUES('f9c65e9d404244fb951eeb1f9bcafbac','default','refund','write','{"customer_id":"c-half","amount":500000,"notify":true}','2c267e330be408a07e49bc6e3ad2cc729723d87bc83d26ebd9d8ee837f30a07c',NULL,'{}','','','["Refund ","USD 5,000.00"," to ","c-half",""]',500000,'USD','customer','c-half',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','30240e916d5420e3177becc40b3c9967','020d64ab52187a45a6cb2c52f08acd3c8d11d6f6d0f3f904c0ed208bcf9bbd7f','','','2027-01-02 12:11:51.995762','[{"code":"tier","outcome":"review","explanation":"The amount, USD 5,000.00, is in the band above USD 1,000.00 and up to USD 10,000.00.","figures":{"total":500000,"currency":"USD"},"group":"finance","approvals":2}]','2027-01-02 12:11:51.995762',0,'[{"group":"finance","approvals":2}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 12:11:51.995762','2027-01-02 12:11:52.004904',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 12:11:51.995762',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:chalf',NULL,'76284b1615a6ee68cbe2185a95a80037cdebb463d662e1e49fe40391d7c4e8f9',NULL,0);
INSERT INTO "approvals_action" VALUES('6575f008c88c4195a4c4884c04e11906','default','refund','write','{"customer_id":"c-slow","amount":300,"notify":true}','3811cfb8f9a5e9b3cda81649909c3194ae46891c3f68c466837ba771a33a50b9',NULL,'{}','','','["Refund ","USD 3.00"," to ","c-slow",""]',300,'USD','customer','c-slow',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','ef0e860b96772820b28f8cd9e4d95dab','2f0ff71ee2df19fa022ec193ac2e7a8ddb073b52f39099aecbd8fa4888057e29','','','2027-01-02 12:11:52.030800','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 3.00, is in the band up to USD 100.00.","figures":{"total":300,"currency":"USD"}},{"code":"rule","outcome":"allow","explanation":"Rule cool matches.","name":"cool"}]','2027-01-02 12:11:52.030800',0,'[]',0,259200000000000,'approved','[{"code":"tier","message":"Allowed by policy."},{"code":"rule","message":"Allowed by policy."}]','','2045-03-18 12:11:52.030800','2027-01-02 12:11:52.030800',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2045-03-18 12:11:52.030800','2035-03-21 12:11:52.030800',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,'call','customer:cslow',NULL,'10d3c5905453cf1dbb5dfc1b498c0c5cd49ad4d9ad10db9c72573bae26f79484',NULL,0);
INSERT INTO "approvals_action" VALUES('6c60151aa0e74255b6c4d5364db071af','default','send_message','write','{"to":"a@example.com","text":"Its worker died."}','a601025be226262c2763fd26a276f1124c6ae2482ed92bfddae7de956f4db000',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','8b5f3b228b25e5e69aa60a33126388d2','0005bff9ae30706993a01bb7ae235158b099dc65067fec75fce173e5636541db','','','2027-01-02 12:11:52.053277','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 12:11:52.053277',0,'[{"group":"reviewers","approvals":1}]',1,0,'running','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 13:11:52.061944','2027-01-02 12:11:52.073777',NULL,NULL,NULL,'2027-01-02 12:11:52.061944',0,'9000-01-01 00:00:00','2027-01-02 12:12:32.073777','2027-01-02 12:11:52.061944',NULL,0,'{}','d3fe3d2f25cb427cae3624c2a0031300',1,'2027-01-02 12:11:52.073777',0,'2027-01-02 12:11:52.073777',NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('0cdb5792dbec4312bf146c2325f143f9','default','cancel_order','write','{"order_id":"o-2"}','85c3cb24768a36a172e71c73a609bcd3a38ea58191c9dac94b1bc23ac6b5741f',NULL,'{}','','','["Cancel ","o-2"," of ","…",", worth ","…",""]',NULL,'','','',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','a459a5cea519c646c70f7efd04c33078','8d518dd6692799a980fec0c9b353880b6217e9d2ba68205fc35f1f701ea7c39c','','','2027-01-02 12:11:52.095732','[]',NULL,0,'[]',0,0,'checking','[{"code":"checking","message":"It is being checked. Wait for it."}]','','2027-01-02 13:11:52.095732','2027-01-02 12:11:52.095732',NULL,NULL,NULL,NULL,0,NULL,'2027-01-02 13:11:52.095732','2027-01-02 12:11:52.095732',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,'facts','',NULL,NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('96d7df1bc2234b5886cdc1e17aad0159','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','2fbf3afab73cf127b02f9fca13a5863d','fd9fa98f3d3a58c04f8e1c0763c4dc57c7824af0995ea15e11526695afe074be','','','2027-01-02 12:11:52.116290','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 12:11:52.116290',0,'[]',0,0,'approved','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 12:11:52.116290','2027-01-02 12:11:52.116290',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2027-01-03 12:11:52.116290','2027-01-02 12:11:52.116290',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,9,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
CREATE TABLE "approvals_backfill" ("agent_id" bigint NOT NULL PRIMARY KEY REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "next_action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_knownvalue" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "context" bigint NOT NULL, "key" bigint NOT NULL, "at" datetime NOT NULL, "origin" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "value" text NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_knownvalue" VALUES(1,3,-2572545868325237453,'2027-01-02 12:11:51.816422','record','get_order','body.customer','c-9','76d3e632914e4018a884db23a3f0aefb',6);
INSERT INTO "approvals_knownvalue" VALUES(2,3,3090556509802951398,'2027-01-02 12:11:51.929980','approved','write_to','to','cleo@mail.example','bc4f440e0f7948da8092d37111ccca8c',6);
CREATE TABLE "approvals_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_note" VALUES(1,'A sample note.','2027-01-02 12:11:51.976029','4831e58d6a9d448f95d90d6528887a5a',1);
CREATE TABLE "approvals_rereading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "first_at" datetime NOT NULL, "last_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_review" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "decision" varchar(8) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "digest" varchar(64) NOT NULL, "groups" text NOT NULL, "comment" text NOT NULL, "reading_ms" integer unsigned NULL CHECK ("reading_ms" >= 0), "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewer_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_review" VALUES(1,'approve',1,'487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4','["reviewers"]','',NULL,'2027-01-02 12:11:50.634175','7eec018578db4b769fb66d7e8a020b3b',1);
INSERT INTO "approvals_review" VALUES(2,'approve',2,'7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785','["reviewers"]','',NULL,'2027-01-02 12:11:50.709637','f718b7a8c3c147cd8e3cdb15c07eed1c',1);
INSERT INTO "approvals_review" VALUES(3,'deny',1,'7c68a2942c4687141e99c1a6bb4c2601409210209a544579b4e67d5f453fa337','["reviewers"]','Not owed.',NULL,'2027-01-02 12:11:50.752936','8e0d8bec48d34377a8a44d0f41110e4c',1);
INSERT INTO "approvals_review" VALUES(4,'approve',1,'5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef','["reviewers"]','',NULL,'2027-01-02 12:11:50.810210','d33b4a5606c848548301e445d2204a61',1);
INSERT INTO "approvals_review" VALUES(5,'approve',1,'1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b','["reviewers"]','',NULL,'2027-01-02 12:11:50.852078','4ad357384f2f4b32b6e61fdb3bdefebe',1);
INSERT INTO "approvals_review" VALUES(6,'approve',1,'542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e','["reviewers"]','',NULL,'2027-01-02 12:11:51.929980','bc4f440e0f7948da8092d37111ccca8c',1);
INSERT INTO "approvals_review" VALUES(7,'approve',1,'020d64ab52187a45a6cb2c52f08acd3c8d11d6f6d0f3f904c0ed208bcf9bbd7f','["finance"]','',NULL,'2027-01-02 12:11:52.004904','f9c65e9d404244fb951eeb1f9bcafbac',4);
INSERT INTO "approvals_review" VALUES(8,'approve',1,'0005bff9ae30706993a01bb7ae235158b099dc65067fec75fce173e5636541db','["reviewers"]','',NULL,'2027-01-02 12:11:52.061944','6c60151aa0e74255b6c4d5364db071af',1);
CREATE TABLE "approvals_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "requirements" text NOT NULL, "delay" bigint NOT NULL, "replaced_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "editor_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision_per_number" UNIQUE ("action_id", "number"));
INSERT INTO "approvals_revision" VALUES(1,1,'97738191015c538b2a7a77677a7fb5fef8239ca4b94fbd7b2d54a6f239122209','{"customer_id":"c-2","amount":45000,"notify":true}','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','["Refund ","USD 450.00"," to ","c-2",""]',45000,'USD','customer','c-2','[{"group":"reviewers","approvals":1}]',0,'2027-01-02 12:11:50.709637','f718b7a8c3c147cd8e3cdb15c07eed1c',1,2);
CREATE TABLE "approvals_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action_id" char(32) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "text" text NOT NULL);
INSERT INTO "approvals_searchentry" VALUES(1,'3365ec854c224cd69346a53e363f6a87','2027-01-02 10:11:50.210585','
NNQPYWSPOWMMOWXQTNOQUPNYNQNZQUSR
bot
send_message
write to
a@example.com
nobody will decide this.
');
INSERT INTO "approvals_searchentry" VALUES(2,'f6e48c71a2ea48a68e61def074c0f663','2027-01-02 12:11:50.559026','
ZQYOSWRLUMYUOSUQSYQLXYZKROWKZQQN
F.AA
FAA
bot
refund
c-1
run-1
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(3,'7eec018578db4b769fb66d7e8a020b3b','2027-01-02 12:11:50.608249','
RYYWKLSPRSXVOVRQTZVQQXRYSUKMKVNV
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
INSERT INTO "approvals_searchentry" VALUES(5,'f718b7a8c3c147cd8e3cdb15c07eed1c','2027-01-02 12:11:50.699281','
ZRLSVRUSWNWLORWXSYNWXVLPWKRYYXLW
EAA.AA
EAAAA
bot
refund
c-2
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(7,'8e0d8bec48d34377a8a44d0f41110e4c','2027-01-02 12:11:50.745388','
SYKXSVYWOSXNONRRUSUOOXKZOLLLKYOW
EGA.AA
EGAAA
bot
refund
c-3
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(9,'4b5cb9878e8c494d997cefae9e04a4b8','2027-01-02 12:11:50.777319','
OVPWVTSRSYSWOTOXTTRWYZUYTYKOUOVS
G.AA
GAA
bot
refund
c-4
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(10,'d33b4a5606c848548301e445d2204a61','2027-01-02 12:11:50.803000','
XNNVOUPQKQWSOSPOSNKLYOOPXMMKOUQL
bot
send_message
write to
a@example.com
the reply to this is lost.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(12,'4ad357384f2f4b32b6e61fdb3bdefebe','2027-01-02 12:11:50.845149','
OUXNPRNSOZMZOVNMVQYQLZXVNVXYZYVY
bot
send_message
write to
a@example.com
this is settled.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(14,'059a00fd6bee4e8dacdada61182edf23','2027-01-02 12:11:51.048625','
KPTUKKZXQVYYOYSXUWXUXUQLLSMYXZMN
EHA.AA
EHAAA
bot
refund
c-5
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(15,'03ca42331f5049a7b87d9ec50d79c54f','2027-01-02 12:11:51.090490','
KNWUOMNNLZPKOTURVSRXTYWPKXRTWPOZ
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
INSERT INTO "approvals_searchentry" VALUES(17,'81c6ca02d2f247f2983d56de148e998d','2027-01-02 12:11:51.147050','
SLWQWUKMXMZMORZMTSNXPQXYLOSYTTSX
H.AA
HAA
bot
refund
c-6
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(18,'24900b6994114f13b571138d274d7260','2027-01-02 12:11:51.196765','
MOTKKVQTTOLLOZLNVPRLLNSXMROXRMQK
I.AA
bot
refund
usd
erased action
');
INSERT INTO "approvals_searchentry" VALUES(20,'6ce485eaca8749d9ac9c69f76bc1295f','2027-01-02 12:11:51.296620','
QWYOSPYUWUSROTXTUWTWQTZRQVWLMTPZ
J.AA
JAA
other-bot
refund
c-7
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(21,'a61bd3284dc9414685295c5dd4e3eb31','2027-01-02 12:11:51.343686','
UQLVXNMSOXWTOLOQSPMTPWPXXOYNYVNL
BA.AA
BAAA
bot
refund
c-10
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(22,'d2823a3c385b4ce5a41659b4ce072827','2027-01-02 12:11:51.470369','
XMSMNUNWNSPVOWYPUOLQPTVOWYKRMSMR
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
INSERT INTO "approvals_searchentry" VALUES(24,'76d3e632914e4018a884db23a3f0aefb','2027-01-02 12:11:51.807846','
RQXNYQNMTLOYOKLSUSSOXVMNUNZKUYZV
chat-bot
get_order
o-1
');
INSERT INTO "approvals_searchentry" VALUES(25,'47f1b5a8e9064ee699d043f7131738e8','2027-01-02 12:11:51.837369','
ORZLVPUSYTKQOYYQTTXKONZRLNLRNSYS
chat-bot
write_to
write to
ana@mail.example
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(26,'0d47f688e08b4e16b56a261a2f7f4933','2027-01-02 12:11:51.866881','
KXORZQSSYKSVOYLQVPQUMQLUMZRZOTNN
chat-bot
write_to
write to
ben@mail.example
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(27,'f62b6500f9584253807a94fadbf2d3f1','2027-01-02 12:11:51.893858','
ZQMVQPKKZTPSOMPNSKRUTOZUXVZMXNZL
chat-bot
write_to
c-9
write to
a sample text, long enough to be prose.
');
INSERT INTO "approvals_searchentry" VALUES(28,'bc4f440e0f7948da8092d37111ccca8c','2027-01-02 12:11:51.920508','
VWOZOOKYKZRTOSXUSKTMXNRLLLWWWUSW
chat-bot
write_to
write to
cleo@mail.example
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(30,'4831e58d6a9d448f95d90d6528887a5a','2027-01-02 12:11:51.965386','
OSNLYPSXQUTXOOSZTPXTKXQPMSSSRUPU
EIA.AA
EIAAA
bot
refund
c-8
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(31,'f9c65e9d404244fb951eeb1f9bcafbac','2027-01-02 12:11:51.995762','
ZTWQPYTXOKOMOOZVTPLYYVLZTVWUZVUW
FAAA.AA
FAAAAA
bot
refund
c-half
usd
to
treasurer
');
INSERT INTO "approvals_searchentry" VALUES(33,'6575f008c88c4195a4c4884c04e11906','2027-01-02 12:11:52.030800','
QPRPZKKSWSSWOLTPUOWOSSOWKOYLLTKQ
D.AA
DAA
bot
refund
c-slow
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(34,'6c60151aa0e74255b6c4d5364db071af','2027-01-02 12:11:52.053277','
QWQKLPLUUKYROMPPVQWOXPNQOXVKRLUZ
bot
send_message
write to
a@example.com
its worker died.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(36,'0cdb5792dbec4312bf146c2325f143f9','2027-01-02 12:11:52.095732','
KWXVPRTMXVYWONLMVZLOQWMNMPZLONZT
bot
cancel_order
...
o-2
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(37,'96d7df1bc2234b5886cdc1e17aad0159','2027-01-02 12:11:52.116290','
TQXRXZLVWMMNOVPSSQWXWLYLRUUXKLPT
bot
get_order
o-1
');
CREATE TABLE "approvals_sentvalue" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "context" bigint NOT NULL, "key" bigint NOT NULL, "at" datetime NOT NULL, "counts_until" datetime NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "prose" text NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_sentvalue" VALUES(1,-1,7789597276883345795,'2027-01-02 12:11:51.090490','9000-01-01 00:00:00',100,'','03ca42331f5049a7b87d9ec50d79c54f',1);
INSERT INTO "approvals_sentvalue" VALUES(2,0,4291907950915050718,'2027-01-02 12:11:51.090490','2027-01-03 12:11:51.090490',100,'','03ca42331f5049a7b87d9ec50d79c54f',1);
INSERT INTO "approvals_sentvalue" VALUES(3,0,3774953664363490825,'2027-01-02 12:11:51.090490','2027-01-03 12:11:51.090490',100,'','03ca42331f5049a7b87d9ec50d79c54f',1);
INSERT INTO "approvals_sentvalue" VALUES(4,0,5633456346576365765,'2027-01-02 12:11:51.048625','2027-01-03 12:11:51.048625',100,'','059a00fd6bee4e8dacdada61182edf23',1);
INSERT INTO "approvals_sentvalue" VALUES(5,0,-5633721404691390116,'2027-01-02 12:11:51.048625','2027-01-03 12:11:51.048625',100,'','059a00fd6bee4e8dacdada61182edf23',1);
INSERT INTO "approvals_sentvalue" VALUES(6,0,-8112408980513409033,'2027-01-02 12:11:51.048625','2027-01-03 12:11:51.048625',100,'','059a00fd6bee4e8dacdada61182edf23',1);
INSERT INTO "approvals_sentvalue" VALUES(7,0,869200087118818509,'2027-01-02 12:11:51.048625','2027-01-03 12:11:51.048625',100,'','059a00fd6bee4e8dacdada61182edf23',1);
INSERT INTO "approvals_sentvalue" VALUES(8,0,-68859517128840124,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(9,0,5196972239994430212,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(10,0,8139904642332913088,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(11,0,-3356486024763647009,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(12,0,3529010669871068239,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(13,0,-541377330498843538,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(14,0,-607655855749491694,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(15,0,-6871671315594362506,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(16,0,6478761601207963203,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(17,0,-3104890989662755282,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(18,0,-8896842063289791561,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(19,0,3053087465752222518,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(20,0,-489126036277956971,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(21,0,3498679744668468495,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(22,0,883868089051480778,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(23,0,9002144293421691455,'2027-01-02 10:11:50.210585','2027-01-03 10:11:50.210585',100,'','3365ec854c224cd69346a53e363f6a87',1);
INSERT INTO "approvals_sentvalue" VALUES(24,-1,1823923958907461363,'2027-01-02 12:11:50.777319','9000-01-01 00:00:00',100,'','4b5cb9878e8c494d997cefae9e04a4b8',1);
INSERT INTO "approvals_sentvalue" VALUES(25,-1,-8914927401156798867,'2027-01-02 12:11:50.777319','9000-01-01 00:00:00',100,'','4b5cb9878e8c494d997cefae9e04a4b8',1);
INSERT INTO "approvals_sentvalue" VALUES(26,0,-7719294599274836740,'2027-01-02 12:11:50.777319','2027-01-03 12:11:50.777319',100,'','4b5cb9878e8c494d997cefae9e04a4b8',1);
INSERT INTO "approvals_sentvalue" VALUES(27,0,-8112408980513409033,'2027-01-02 12:11:50.777319','2027-01-03 12:11:50.777319',100,'','4b5cb9878e8c494d997cefae9e04a4b8',1);
INSERT INTO "approvals_sentvalue" VALUES(28,-1,6008190412813670506,'2027-01-02 12:11:51.147050','9000-01-01 00:00:00',100,'','81c6ca02d2f247f2983d56de148e998d',1);
INSERT INTO "approvals_sentvalue" VALUES(29,-1,4297122649530348410,'2027-01-02 12:11:51.147050','9000-01-01 00:00:00',100,'','81c6ca02d2f247f2983d56de148e998d',1);
INSERT INTO "approvals_sentvalue" VALUES(30,0,-8393937185726741214,'2027-01-02 12:11:51.147050','2027-01-03 12:11:51.147050',100,'','81c6ca02d2f247f2983d56de148e998d',1);
INSERT INTO "approvals_sentvalue" VALUES(31,0,-8112408980513409033,'2027-01-02 12:11:51.147050','2027-01-03 12:11:51.147050',100,'','81c6ca02d2f247f2983d56de148e998d',1);
INSERT INTO "approvals_sentvalue" VALUES(32,0,-1466580252911919916,'2027-01-02 12:11:50.745388','2027-01-03 12:11:50.745388',100,'','8e0d8bec48d34377a8a44d0f41110e4c',1);
INSERT INTO "approvals_sentvalue" VALUES(33,0,2878768712015506681,'2027-01-02 12:11:50.745388','2027-01-03 12:11:50.745388',100,'','8e0d8bec48d34377a8a44d0f41110e4c',1);
INSERT INTO "approvals_sentvalue" VALUES(34,0,-4463249059191936459,'2027-01-02 12:11:50.745388','2027-01-03 12:11:50.745388',100,'','8e0d8bec48d34377a8a44d0f41110e4c',1);
INSERT INTO "approvals_sentvalue" VALUES(35,0,-8112408980513409033,'2027-01-02 12:11:50.745388','2027-01-03 12:11:50.745388',100,'','8e0d8bec48d34377a8a44d0f41110e4c',1);
INSERT INTO "approvals_sentvalue" VALUES(36,-1,8239328841797804864,'2027-01-02 12:11:51.343686','9000-01-01 00:00:00',100,'','a61bd3284dc9414685295c5dd4e3eb31',1);
INSERT INTO "approvals_sentvalue" VALUES(37,-1,-7721086671082750095,'2027-01-02 12:11:51.343686','9000-01-01 00:00:00',100,'','a61bd3284dc9414685295c5dd4e3eb31',1);
INSERT INTO "approvals_sentvalue" VALUES(38,0,-8112408980513409033,'2027-01-02 12:11:51.343686','2027-01-03 12:11:51.343686',100,'','a61bd3284dc9414685295c5dd4e3eb31',1);
INSERT INTO "approvals_sentvalue" VALUES(39,0,-1530730274039330741,'2027-01-02 12:11:51.343686','2027-01-03 12:11:51.343686',100,'','a61bd3284dc9414685295c5dd4e3eb31',1);
INSERT INTO "approvals_sentvalue" VALUES(40,-1,-1019088998919504051,'2027-01-02 12:11:51.470369','9000-01-01 00:00:00',100,'','d2823a3c385b4ce5a41659b4ce072827',1);
INSERT INTO "approvals_sentvalue" VALUES(41,-1,-2094984477989735924,'2027-01-02 12:11:51.470369','9000-01-01 00:00:00',100,'','d2823a3c385b4ce5a41659b4ce072827',1);
INSERT INTO "approvals_sentvalue" VALUES(42,0,5894943256062424435,'2027-01-02 12:11:51.470369','2027-01-03 12:11:51.470369',100,'','d2823a3c385b4ce5a41659b4ce072827',1);
INSERT INTO "approvals_sentvalue" VALUES(43,0,-8112408980513409033,'2027-01-02 12:11:51.470369','2027-01-03 12:11:51.470369',100,'','d2823a3c385b4ce5a41659b4ce072827',1);
INSERT INTO "approvals_sentvalue" VALUES(44,-1,6567597496479486530,'2027-01-02 12:11:50.559026','9000-01-01 00:00:00',100,'','f6e48c71a2ea48a68e61def074c0f663',1);
INSERT INTO "approvals_sentvalue" VALUES(45,-1,-6848945221305041145,'2027-01-02 12:11:50.559026','9000-01-01 00:00:00',100,'','f6e48c71a2ea48a68e61def074c0f663',1);
INSERT INTO "approvals_sentvalue" VALUES(46,0,3774953664363490825,'2027-01-02 12:11:50.559026','2027-01-03 12:11:50.559026',100,'','f6e48c71a2ea48a68e61def074c0f663',1);
INSERT INTO "approvals_sentvalue" VALUES(47,0,-8112408980513409033,'2027-01-02 12:11:50.559026','2027-01-03 12:11:50.559026',100,'','f6e48c71a2ea48a68e61def074c0f663',1);
INSERT INTO "approvals_sentvalue" VALUES(48,0,-2707963939396673575,'2027-01-02 12:11:50.699281','2027-01-03 12:11:50.699281',100,'','f718b7a8c3c147cd8e3cdb15c07eed1c',1);
INSERT INTO "approvals_sentvalue" VALUES(49,-1,5911132622490464754,'2027-01-02 12:11:51.296620','9000-01-01 00:00:00',100,'','6ce485eaca8749d9ac9c69f76bc1295f',3);
INSERT INTO "approvals_sentvalue" VALUES(50,-1,-7788945715805018950,'2027-01-02 12:11:51.296620','9000-01-01 00:00:00',100,'','6ce485eaca8749d9ac9c69f76bc1295f',3);
INSERT INTO "approvals_sentvalue" VALUES(51,0,7348509702620650768,'2027-01-02 12:11:51.296620','2027-01-03 12:11:51.296620',100,'','6ce485eaca8749d9ac9c69f76bc1295f',3);
INSERT INTO "approvals_sentvalue" VALUES(52,0,-8112408980513409033,'2027-01-02 12:11:51.296620','2027-01-03 12:11:51.296620',100,'','6ce485eaca8749d9ac9c69f76bc1295f',3);
INSERT INTO "approvals_sentvalue" VALUES(53,3,4291907950915050718,'2027-01-02 12:11:51.807846','2027-01-03 12:11:51.807846',100,'','76d3e632914e4018a884db23a3f0aefb',6);
INSERT INTO "approvals_sentvalue" VALUES(54,3,3774953664363490825,'2027-01-02 12:11:51.807846','2027-01-03 12:11:51.807846',100,'','76d3e632914e4018a884db23a3f0aefb',6);
INSERT INTO "approvals_sentvalue" VALUES(55,3,7789597276883345795,'2027-01-02 12:11:51.807846','2027-01-03 12:11:51.807846',100,'','76d3e632914e4018a884db23a3f0aefb',6);
INSERT INTO "approvals_sentvalue" VALUES(56,-1,-6929397537366941930,'2027-01-02 12:11:51.837369','9000-01-01 00:00:00',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(57,-1,245926647559976756,'2027-01-02 12:11:51.837369','9000-01-01 00:00:00',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(58,3,-899957615598254096,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(59,3,-6810632694406520394,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(60,3,8407089028234938825,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(61,3,3498679744668468495,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(62,3,-6331474045213028613,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',100,'','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(63,3,0,'2027-01-02 12:11:51.837369','2027-01-03 12:11:51.837369',137,'a sample text long enough to be prose','47f1b5a8e9064ee699d043f7131738e8',6);
INSERT INTO "approvals_sentvalue" VALUES(64,-1,245926647559976756,'2027-01-02 12:11:51.866881','9000-01-01 00:00:00',100,'','0d47f688e08b4e16b56a261a2f7f4933',6);
INSERT INTO "approvals_sentvalue" VALUES(65,3,0,'2027-01-02 12:11:51.866881','2027-01-03 12:11:51.866881',137,'a sample text long enough to be prose','0d47f688e08b4e16b56a261a2f7f4933',6);
INSERT INTO "approvals_sentvalue" VALUES(66,-1,245926647559976756,'2027-01-02 12:11:51.893858','9000-01-01 00:00:00',100,'','f62b6500f9584253807a94fadbf2d3f1',6);
INSERT INTO "approvals_sentvalue" VALUES(67,3,0,'2027-01-02 12:11:51.893858','2027-01-03 12:11:51.893858',137,'a sample text long enough to be prose','f62b6500f9584253807a94fadbf2d3f1',6);
INSERT INTO "approvals_sentvalue" VALUES(68,3,1102448454614071786,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(69,3,-899957615598254096,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(70,3,-354888192344448715,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(71,3,3498679744668468495,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(72,3,-2267228078151427501,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(73,3,8407089028234938825,'2027-01-02 12:11:51.920508','2027-01-02 12:11:51.929980',100,'','bc4f440e0f7948da8092d37111ccca8c',6);
INSERT INTO "approvals_sentvalue" VALUES(74,0,2675278295107234347,'2027-01-02 12:11:51.965386','2027-01-03 12:11:51.965386',100,'','4831e58d6a9d448f95d90d6528887a5a',1);
INSERT INTO "approvals_sentvalue" VALUES(75,0,4916924975892268560,'2027-01-02 12:11:51.965386','2027-01-03 12:11:51.965386',100,'','4831e58d6a9d448f95d90d6528887a5a',1);
INSERT INTO "approvals_sentvalue" VALUES(76,0,-8112408980513409033,'2027-01-02 12:11:51.965386','2027-01-03 12:11:51.965386',100,'','4831e58d6a9d448f95d90d6528887a5a',1);
INSERT INTO "approvals_sentvalue" VALUES(77,0,-887528770210203311,'2027-01-02 12:11:51.965386','2027-01-03 12:11:51.965386',100,'','4831e58d6a9d448f95d90d6528887a5a',1);
INSERT INTO "approvals_sentvalue" VALUES(78,0,586669097793296580,'2027-01-02 12:11:51.995762','2027-01-03 12:11:51.995762',100,'','f9c65e9d404244fb951eeb1f9bcafbac',1);
INSERT INTO "approvals_sentvalue" VALUES(79,0,-1710072746251541175,'2027-01-02 12:11:51.995762','2027-01-03 12:11:51.995762',100,'','f9c65e9d404244fb951eeb1f9bcafbac',1);
INSERT INTO "approvals_sentvalue" VALUES(80,0,2682432641394455041,'2027-01-02 12:11:51.995762','2027-01-03 12:11:51.995762',100,'','f9c65e9d404244fb951eeb1f9bcafbac',1);
INSERT INTO "approvals_sentvalue" VALUES(81,0,-8112408980513409033,'2027-01-02 12:11:51.995762','2027-01-03 12:11:51.995762',100,'','f9c65e9d404244fb951eeb1f9bcafbac',1);
INSERT INTO "approvals_sentvalue" VALUES(82,-1,-43504577482727639,'2027-01-02 12:11:52.030800','9000-01-01 00:00:00',100,'','6575f008c88c4195a4c4884c04e11906',1);
INSERT INTO "approvals_sentvalue" VALUES(83,-1,1018316485373834855,'2027-01-02 12:11:52.030800','9000-01-01 00:00:00',100,'','6575f008c88c4195a4c4884c04e11906',1);
INSERT INTO "approvals_sentvalue" VALUES(84,0,-3232336223207565029,'2027-01-02 12:11:52.030800','2027-01-03 12:11:52.030800',100,'','6575f008c88c4195a4c4884c04e11906',1);
INSERT INTO "approvals_sentvalue" VALUES(85,0,-8112408980513409033,'2027-01-02 12:11:52.030800','2027-01-03 12:11:52.030800',100,'','6575f008c88c4195a4c4884c04e11906',1);
INSERT INTO "approvals_sentvalue" VALUES(86,0,-1952890916804134578,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(87,0,5196972239994430212,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(88,0,6524465457598649550,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(89,0,8139904642332913088,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(90,0,6478761601207963203,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(91,0,7719389463669559731,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(92,0,-4875380379764164687,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(93,0,-3356486024763647009,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(94,0,1679674770428590971,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(95,0,3498679744668468495,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(96,0,883868089051480778,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(97,0,341493625188607158,'2027-01-02 12:11:52.053277','2027-01-02 12:11:52.061944',100,'','6c60151aa0e74255b6c4d5364db071af',1);
INSERT INTO "approvals_sentvalue" VALUES(98,0,4291907950915050718,'2027-01-02 12:11:52.095732','2027-01-03 12:11:52.095732',100,'','0cdb5792dbec4312bf146c2325f143f9',1);
INSERT INTO "approvals_sentvalue" VALUES(99,0,-4103134540303544590,'2027-01-02 12:11:52.095732','2027-01-03 12:11:52.095732',100,'','0cdb5792dbec4312bf146c2325f143f9',1);
INSERT INTO "approvals_sentvalue" VALUES(100,0,-2373912730749536880,'2027-01-02 12:11:52.095732','2027-01-03 12:11:52.095732',100,'','0cdb5792dbec4312bf146c2325f143f9',1);
INSERT INTO "approvals_sentvalue" VALUES(101,0,4291907950915050718,'2027-01-02 12:11:52.116290','2027-01-03 12:11:52.116290',100,'','96d7df1bc2234b5886cdc1e17aad0159',1);
INSERT INTO "approvals_sentvalue" VALUES(102,0,3774953664363490825,'2027-01-02 12:11:52.116290','2027-01-03 12:11:52.116290',100,'','96d7df1bc2234b5886cdc1e17aad0159',1);
INSERT INTO "approvals_sentvalue" VALUES(103,0,7789597276883345795,'2027-01-02 12:11:52.116290','2027-01-03 12:11:52.116290',100,'','96d7df1bc2234b5886cdc1e17aad0159',1);
CREATE TABLE "approvals_tally" ("subject_key" varchar(320) NOT NULL, "span" integer NOT NULL, "starts_at" datetime NOT NULL, "agent_id" bigint NOT NULL, "tool" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "currency" varchar(3) NOT NULL, "reviewed" bool NOT NULL, "actions" bigint NOT NULL, "high" bigint NOT NULL, "low" bigint NOT NULL, PRIMARY KEY ("subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"));
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('customer:c1',60,'2027-01-02 12:11:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('customer:c1',3600,'2027-01-02 12:00:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',60,'2027-01-02 12:11:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',3600,'2027-01-02 12:00:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',60,'2027-01-02 12:11:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',3600,'2027-01-02 12:00:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c6',60,'2027-01-02 12:11:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('customer:c6',3600,'2027-01-02 12:00:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',60,'2027-01-02 12:11:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',3600,'2027-01-02 12:00:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'pay','default','','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('customer:c11',3600,'9000-01-01 00:00:00',1,'pay','default','c.011','USD',0,1,0,1100);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',6,'get_order','default','','',0,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',6,'get_order','default','','',0,1,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',6,'write_to','default','','',0,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',6,'write_to','default','','',0,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 12:11:00',6,'write_to','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 12:00:00',6,'write_to','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',1,2,0,548000);
INSERT INTO "approvals_tally" VALUES('customer:c8',3600,'9000-01-01 00:00:00',1,'refund','default','c-8','USD',1,1,0,48000);
INSERT INTO "approvals_tally" VALUES('customer:chalf',3600,'9000-01-01 00:00:00',1,'refund','default','c-half','USD',1,1,0,500000);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'refund','default','','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('customer:cslow',3600,'9000-01-01 00:00:00',1,'refund','default','c-slow','USD',0,1,0,300);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'send_message','default','','',1,1,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'9000-01-01 00:00:00',1,'get_order','default','','',0,1,0,0);
CREATE TABLE "approvals_viewer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seen_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_view_per_person" UNIQUE ("user_id", "action_id"));
CREATE TABLE "audit_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "chain" varchar(32) NOT NULL, "seq" bigint unsigned NOT NULL CHECK ("seq" >= 0), "at" datetime NOT NULL, "kind" varchar(48) NOT NULL, "actor" varchar(32) NOT NULL, "action_id" char(32) NULL, "data" text NOT NULL, "mac" varchar(64) NOT NULL, CONSTRAINT "one_event_per_position" UNIQUE ("chain", "seq"));
INSERT INTO "audit_event" VALUES(1,'administration',1,'2027-01-02 12:11:49.713614','user.added','cli',NULL,'{"user":1,"groups":["reviewers"],"admin":false,"active":true}','9e3b92e06aa15124741237b267a5c751dc82960a53b3d0d23770fca89cafafe0');
INSERT INTO "audit_event" VALUES(2,'administration',2,'2027-01-02 12:11:49.717639','user.added','cli',NULL,'{"user":2,"groups":["reviewers"],"admin":false,"active":true}','bdd577deb6c235d52ea17d9f0c244533634caba58a5902ec2cb608b205ecaf02');
INSERT INTO "audit_event" VALUES(3,'administration',3,'2027-01-02 12:11:49.720385','user.added','cli',NULL,'{"user":3,"groups":["reviewers"],"admin":false,"active":true}','55a218955030b585c53f1906ee7eeee749f5fa1306c75c87db4070ad110c1ed0');
INSERT INTO "audit_event" VALUES(4,'administration',4,'2027-01-02 12:11:49.723334','user.added','cli',NULL,'{"user":4,"groups":["finance"],"admin":false,"active":true}','14aff663a281931b903a2f4f0d75496c828199e23833add575fd44692ee25e56');
INSERT INTO "audit_event" VALUES(5,'administration',5,'2027-01-02 12:11:49.726046','user.added','cli',NULL,'{"user":5,"groups":["finance"],"admin":false,"active":true}','2b2ed5ef53a28edd465cd6900cf9b871b6daebfbb76bfdcec92e8504202805d2');
INSERT INTO "audit_event" VALUES(6,'administration',6,'2027-01-02 12:11:49.728913','user.added','cli',NULL,'{"user":6,"groups":["it"],"admin":true,"active":true}','308b44dc8086cbee5d9a72e1885c784285bf04294262a5aaa78ecb624d111967');
INSERT INTO "audit_event" VALUES(7,'administration',7,'2027-01-02 12:11:49.809136','policy.published','cli',NULL,'{"version":1,"digest":"42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b","source":"file"}','6d4bc688e17e31d8e71b97a09c1e87ab20a860fd28769296a794e32990b81f5f');
INSERT INTO "audit_event" VALUES(8,'administration',8,'2027-01-02 12:11:49.816424','credential.set','cli',NULL,'{"connector":"shop","binding":"3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea"}','7bb7446bcf8b90c9e153e5686c64021a5571758682869275941db9ac331aca3e');
INSERT INTO "audit_event" VALUES(9,'administration',9,'2027-01-02 12:11:49.859872','policy.published','cli',NULL,'{"version":2,"digest":"328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c","source":"file"}','d7fcf1e4bc305b258b9ab5a65f7ef4de13f305833fc97e0ed5e65a04722262b7');
INSERT INTO "audit_event" VALUES(10,'administration',10,'2027-01-02 12:11:49.865841','key.created','cli',NULL,'{"agent":1,"key":1}','99b0144e19f810b5c05c056b8a7201d8577c723e5c75580686f3ea0943038184');
INSERT INTO "audit_event" VALUES(11,'administration',11,'2027-01-02 12:11:49.867944','key.created','cli',NULL,'{"agent":3,"key":2}','e35b6eabef765906e79c55541e764ba8b110f66c72265e0ff0810f865b0af126');
INSERT INTO "audit_event" VALUES(12,'administration',12,'2027-01-02 12:11:50.194318','user.factor-added','user:5',NULL,'{"user":5,"factor":"totp","confirmed":true}','dccc3d30c4ca97c2c2540b510724d517d896020cb8cdce23b509621b3ae16382');
INSERT INTO "audit_event" VALUES(13,'administration',13,'2027-01-02 12:11:50.202148','user.factor-added','user:2',NULL,'{"user":2,"factor":"totp","confirmed":false}','2bd688246236a96c73a99426a877a7f40d3b587d1eb49cee856b3f8056c09da6');
INSERT INTO "audit_event" VALUES(14,'agent:1',1,'2027-01-02 10:11:50.210585','action.proposed','key:1','3365ec854c224cd69346a53e363f6a87','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"d88ec762c03031fd5020cff7850f44d81f2392a77ef9d030af34c1fe26993842","terms":"f92a5021bcd8ea3842ead8f3a075ce3ab3264ae03afcd8e1015fc283e7e81088","semantics":2}','107edf7b3feb0a91bae8ba90297c7a82c6af9bdcbb1d3ab9b27369671882794c');
INSERT INTO "audit_event" VALUES(15,'agent:1',2,'2027-01-02 12:11:50.535964','action.expired','system','3365ec854c224cd69346a53e363f6a87','{"cause":"expired","status":"expired","digest":"d88ec762c03031fd5020cff7850f44d81f2392a77ef9d030af34c1fe26993842"}','bbf23fe32c269c00a144c7186709e12a3976a7cafe0dd86a4c99a2268ca91a06');
INSERT INTO "audit_event" VALUES(16,'agent:1',3,'2027-01-02 12:11:50.559026','action.proposed','key:1','f6e48c71a2ea48a68e61def074c0f663','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"474fcb263de27e89cb5279fa9397672f270c8cd88110e5186f3edc1c345e68e6","terms":"2ba76368d2b4509670179018a4054cc78de2691bfe1571344cde779fa9e9fa20","semantics":2}','90388fe02dcb3c8206fa815ad05173f9c65298833cf8250e09fb3a08f8fe5baa');
INSERT INTO "audit_event" VALUES(17,'agent:1',4,'2027-01-02 12:11:50.563646','action.running','worker','f6e48c71a2ea48a68e61def074c0f663','{"attempt":1,"policy":2,"status":"running","digest":"474fcb263de27e89cb5279fa9397672f270c8cd88110e5186f3edc1c345e68e6","semantics":2}','934bfa0ec7b27d7df712a6100d037ae685dae197331935fc944c5804b7faf2b8');
INSERT INTO "audit_event" VALUES(18,'agent:1',5,'2027-01-02 12:11:50.587064','action.succeeded','worker','f6e48c71a2ea48a68e61def074c0f663','{"status":"succeeded","digest":"474fcb263de27e89cb5279fa9397672f270c8cd88110e5186f3edc1c345e68e6"}','9202236a48b68a41d5a832a5fe9a7d8754a0381aad141f9e21a940dfd7ec6413');
INSERT INTO "audit_event" VALUES(19,'agent:1',6,'2027-01-02 12:11:50.608249','action.proposed','key:1','7eec018578db4b769fb66d7e8a020b3b','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4","terms":"2ae70d572c68cec4ce00f20dd0ea3eb8e777c36e91bcb0ce36418775cd9ccb55","semantics":2}','8352524270e76a39789ffad601da9e93144a391b3679ec268887915db124b3ed');
INSERT INTO "audit_event" VALUES(20,'agent:1',7,'2027-01-02 12:11:50.634175','action.approved','user:1','7eec018578db4b769fb66d7e8a020b3b','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4"}','d30552e3511391367e21e193442c2eaadbafc8b3dfd67b24ff45180042c9b479');
INSERT INTO "audit_event" VALUES(21,'agent:1',8,'2027-01-02 12:11:50.674435','action.running','worker','7eec018578db4b769fb66d7e8a020b3b','{"attempt":1,"policy":2,"status":"running","digest":"487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4","semantics":2}','9ff7c319518ec82e952af3937ee5b6f3c1d378305cd3d521bdaa0887db7f5456');
INSERT INTO "audit_event" VALUES(22,'agent:1',9,'2027-01-02 12:11:50.680047','action.succeeded','worker','7eec018578db4b769fb66d7e8a020b3b','{"status":"succeeded","digest":"487bf1ffc4aee1f6a871e4fd04015b1f925bdc2b7b042b3753e2779c74c2d5a4"}','67c6180b741a14ae62c4e4ec09d9c0af1d8d893bb4efa95091fe0343b40c49d6');
INSERT INTO "audit_event" VALUES(23,'agent:1',10,'2027-01-02 12:11:50.699281','action.proposed','key:1','f718b7a8c3c147cd8e3cdb15c07eed1c','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"97738191015c538b2a7a77677a7fb5fef8239ca4b94fbd7b2d54a6f239122209","terms":"7e2a23232d0dc9a35eee3f03c5b6b14d5c883217310a1a95db23edb04913a75c","semantics":2}','448da9e8dc6ce6ea223ef80fcbeea51f6eecf48237e30809861c7a68e777387a');
INSERT INTO "audit_event" VALUES(24,'agent:1',11,'2027-01-02 12:11:50.709637','action.edited','user:1','f718b7a8c3c147cd8e3cdb15c07eed1c','{"revision":2,"policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785","terms":"412b346902ea9f1918df029e29ca5248bc47c7fe20987a4b1eb938bdd2d40a4d","semantics":2}','2dca27024880cf31ca882dca4e8b96223d85d87b7f85c70a9da9de1ced94b3c6');
INSERT INTO "audit_event" VALUES(25,'agent:1',12,'2027-01-02 12:11:50.709637','action.approved','user:1','f718b7a8c3c147cd8e3cdb15c07eed1c','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785"}','d114e98b87a454ad4bdffd1473131dc8697c0af16041dc525423bc525766f8bb');
INSERT INTO "audit_event" VALUES(26,'agent:1',13,'2027-01-02 12:11:50.720798','action.running','worker','f718b7a8c3c147cd8e3cdb15c07eed1c','{"attempt":1,"policy":2,"status":"running","digest":"7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785","semantics":2}','3440b37d86fa6526c0093c165f585a77c15b8ed7e5db92dc0b446d060cd5f208');
INSERT INTO "audit_event" VALUES(27,'agent:1',14,'2027-01-02 12:11:50.726260','action.succeeded','worker','f718b7a8c3c147cd8e3cdb15c07eed1c','{"status":"succeeded","digest":"7180864604aac7d857375f5e5df0b110d925f36cc8d7a947cb223e1dcc657785"}','956e032f164a0654c8fb077fbdf85e0d046af246a294ba560ebf989cc3a66e92');
INSERT INTO "audit_event" VALUES(28,'agent:1',15,'2027-01-02 12:11:50.745388','action.proposed','key:1','8e0d8bec48d34377a8a44d0f41110e4c','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"7c68a2942c4687141e99c1a6bb4c2601409210209a544579b4e67d5f453fa337","terms":"1759de302e8f3320b2dfa8ca98d63a35dd157e0de3e0d1895e3eef8e9fa5bd97","semantics":2}','2443acaa5dc60ff98b686503f3f979eeacef217633d1b16d021d087902596952');
INSERT INTO "audit_event" VALUES(29,'agent:1',16,'2027-01-02 12:11:50.752936','action.denied','user:1','8e0d8bec48d34377a8a44d0f41110e4c','{"groups":["reviewers"],"status":"denied","digest":"7c68a2942c4687141e99c1a6bb4c2601409210209a544579b4e67d5f453fa337"}','8f5b96e74108d9588744b2250bb334d6cb2ac86763b41ee190a66eb9c602aca4');
INSERT INTO "audit_event" VALUES(30,'agent:1',17,'2027-01-02 12:11:50.777319','action.proposed','key:1','4b5cb9878e8c494d997cefae9e04a4b8','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"67d71acaddd62f3c5f0e9b899bb129fa227d2505a7583a9d4ee99c90ad66add3","terms":"c575a81992cf983cc97b173482a079f990d29ea02d76a5694f2927bc289b92f0","semantics":2}','2cfa7b5093ad2e08641a517ac7f2060970d7ba6767a9f0043312e3689731eaf9');
INSERT INTO "audit_event" VALUES(31,'agent:1',18,'2027-01-02 12:11:50.780873','action.running','worker','4b5cb9878e8c494d997cefae9e04a4b8','{"attempt":1,"policy":2,"status":"running","digest":"67d71acaddd62f3c5f0e9b899bb129fa227d2505a7583a9d4ee99c90ad66add3","semantics":2}','3bb2d64d33e4ab86e1d1d6dd92163fa215c59f56eea04c5e4c8635530a8fd455');
INSERT INTO "audit_event" VALUES(32,'agent:1',19,'2027-01-02 12:11:50.784151','action.failed','worker','4b5cb9878e8c494d997cefae9e04a4b8','{"cause":"receiver-error","status":"failed","digest":"67d71acaddd62f3c5f0e9b899bb129fa227d2505a7583a9d4ee99c90ad66add3"}','9de4ee39bca8525f1c7a262abd679512b014466a9f8f25b90013a2be91e26c68');
INSERT INTO "audit_event" VALUES(33,'agent:1',20,'2027-01-02 12:11:50.803000','action.proposed','key:1','d33b4a5606c848548301e445d2204a61','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef","terms":"5746c7b0de680d7382a7ee133fc35508de7eb83e72873be04ca33f90ad8618ca","semantics":2}','c32a4da0c8cee9ef1a7bfa5c367be31053b4ac029b852da9da5e5b33070639f7');
INSERT INTO "audit_event" VALUES(34,'agent:1',21,'2027-01-02 12:11:50.810210','action.approved','user:1','d33b4a5606c848548301e445d2204a61','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef"}','c9386b35eb49fffd1585924f035795fb6e983ed4f384966b8f208b7717009806');
INSERT INTO "audit_event" VALUES(35,'agent:1',22,'2027-01-02 12:11:50.818699','action.running','worker','d33b4a5606c848548301e445d2204a61','{"attempt":1,"policy":2,"status":"running","digest":"5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef","semantics":2}','3afba416e86a853ce8207267a534f26d784d49e7b4e58009f85efd2ad4029137');
INSERT INTO "audit_event" VALUES(36,'agent:1',23,'2027-01-02 12:11:50.823119','action.unknown','worker','d33b4a5606c848548301e445d2204a61','{"cause":"no-reply","status":"unknown","digest":"5c4854ffd6e4e3e72f784cf89b47e7bb5b2140e652a35565fde6f4d8a7481aef"}','d8fa3a06a49956a22386b59e6fc400611c819c57c6019fea51d7c3f628bc704e');
INSERT INTO "audit_event" VALUES(37,'agent:1',24,'2027-01-02 12:11:50.845149','action.proposed','key:1','4ad357384f2f4b32b6e61fdb3bdefebe','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b","terms":"8c72c1d5de64485c7042fd6979deae166e8809f35576335ca836ae17c8079a12","semantics":2}','25fabcdf141138eb3ec74d8a12d2a513cfee510bf90fb70e701d05f44443873d');
INSERT INTO "audit_event" VALUES(38,'agent:1',25,'2027-01-02 12:11:50.852078','action.approved','user:1','4ad357384f2f4b32b6e61fdb3bdefebe','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b"}','732def39aad0d02485b766349b17ce87ad18309bb781daa259cd3b9e077e2e0d');
INSERT INTO "audit_event" VALUES(39,'agent:1',26,'2027-01-02 12:11:50.862733','action.running','worker','4ad357384f2f4b32b6e61fdb3bdefebe','{"attempt":1,"policy":2,"status":"running","digest":"1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b","semantics":2}','f1a04f6e4b7bab35296e54eeae0181108444c3ee2e9a149cbb955d09e582835c');
INSERT INTO "audit_event" VALUES(40,'agent:1',27,'2027-01-02 12:11:50.867288','action.unknown','worker','4ad357384f2f4b32b6e61fdb3bdefebe','{"cause":"no-reply","status":"unknown","digest":"1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b"}','e0d73b53d11598ac8f06cfd47c0e93f8942f2d66668c98a93045ad3f0e943a50');
INSERT INTO "audit_event" VALUES(41,'agent:1',28,'2027-01-02 12:11:50.874323','action.settled','user:1','4ad357384f2f4b32b6e61fdb3bdefebe','{"status":"succeeded","digest":"1f33b525c4840bafb1d1f15c3a2b1e88c19abab551a6d839aabf6f179f8a1c7b"}','0922290535983ced7a3956e6bfb0f9b19274d91167d96cc71afc283235a55e61');
INSERT INTO "audit_event" VALUES(42,'administration',14,'2027-01-02 12:11:50.903356','value.revealed','user:6',NULL,'{"action":"d33b4a56-06c8-4854-8301-e445d2204a61","path":"args.text"}','5b7daaa712bd2a7b321e44df46e6c79fcf5375fde9d1f0bdd0d0d0c389f54f83');
INSERT INTO "audit_event" VALUES(43,'administration',15,'2027-01-02 12:11:51.029867','history.exported','user:1',NULL,'{"filters":[]}','b77fd6445852fe9c98d4688c27c9c009a642ea508cbd200b51b0cd99652775ff');
INSERT INTO "audit_event" VALUES(44,'agent:1',29,'2027-01-02 12:11:51.048625','action.proposed','key:1','059a00fd6bee4e8dacdada61182edf23','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"cdfd08d79f1a21d581d6c71a2c4d194498ae82c481352a39271920cd3ce7519c","terms":"7ac49b25c62ed4dc7b4d92783e106ca8ebd7f7273b274db2e6e9e472014213b6","semantics":2}','402d90d0ebf9f49e226db1fd48318d5156ba14d67cd5caff1c3f53a5aaf283e5');
INSERT INTO "audit_event" VALUES(45,'agent:1',30,'2027-01-02 12:11:51.068960','action.cancelled','key:1','059a00fd6bee4e8dacdada61182edf23','{"cause":"cancelled","status":"cancelled","digest":"cdfd08d79f1a21d581d6c71a2c4d194498ae82c481352a39271920cd3ce7519c"}','ba86c98cc27776f7979fd4ca1ca048f934efd32678473e77f1f0395cb49d690b');
INSERT INTO "audit_event" VALUES(46,'agent:1',31,'2027-01-02 12:11:51.090490','action.proposed','key:1','03ca42331f5049a7b87d9ec50d79c54f','{"token":null,"tool":"cancel_order","policy":2,"requirements":[],"status":"checking","digest":"921da0aac812868d2c1ebd062a8f12ce1f545a563a8d913242da72498d446b4d","terms":"ceff97fdd584fa384789f698d628926062ec35744799c71e699f0f918b64fc10","semantics":2}','0e2b7d2838bce5af8de0443b15e6c02951b05ab209a3e5badeeee736f5aa416b');
INSERT INTO "audit_event" VALUES(47,'agent:1',32,'2027-01-02 12:11:51.093259','action.fetching','worker','03ca42331f5049a7b87d9ec50d79c54f','{"tools":["get_order"],"status":"checking","digest":"921da0aac812868d2c1ebd062a8f12ce1f545a563a8d913242da72498d446b4d"}','32f8c2ed04f5480ca5284fda12eea4175199e06346fcc31a3bf296e83018742b');
INSERT INTO "audit_event" VALUES(48,'agent:1',33,'2027-01-02 12:11:51.097859','action.judged','worker','03ca42331f5049a7b87d9ec50d79c54f','{"policy":2,"requirements":[],"status":"approved","digest":"57b605952cf0e03eac721a75979640d5bbe4225d1c1acdad527fab2ef6c8fd1a","terms":"2e05da69d1bb235aa42998dc69c4279d8e036186c8b72c08a26317ce6cc7dca7","semantics":2}','2c83c641637373ed9e831789cfeef728e3d08247f5c96b69293d8e5f62ea038b');
INSERT INTO "audit_event" VALUES(49,'agent:1',34,'2027-01-02 12:11:51.101372','action.fetching','worker','03ca42331f5049a7b87d9ec50d79c54f','{"tools":["get_order"],"status":"approved","digest":"57b605952cf0e03eac721a75979640d5bbe4225d1c1acdad527fab2ef6c8fd1a"}','d3c05d654c9c68896fa5e173265d656097c26a543e68a7a83e7e534ee5eeff6c');
INSERT INTO "audit_event" VALUES(50,'agent:1',35,'2027-01-02 12:11:51.104745','action.running','worker','03ca42331f5049a7b87d9ec50d79c54f','{"attempt":1,"policy":2,"status":"running","digest":"57b605952cf0e03eac721a75979640d5bbe4225d1c1acdad527fab2ef6c8fd1a","semantics":2}','8534bb4cfacd094039c29a77c2e40f643e966dfa096bf5bb5c8e246e7d74cd17');
INSERT INTO "audit_event" VALUES(51,'agent:1',36,'2027-01-02 12:11:51.108285','action.succeeded','worker','03ca42331f5049a7b87d9ec50d79c54f','{"status":"succeeded","digest":"57b605952cf0e03eac721a75979640d5bbe4225d1c1acdad527fab2ef6c8fd1a"}','e68175e99c78d6b3e71612c897c241bdc8033b5434b0fdacacae0ee9a6f24148');
INSERT INTO "audit_event" VALUES(52,'agent:1',37,'2027-01-02 12:11:51.127427','token.minted','key:1',NULL,'{"token":1,"tools":["refund"]}','0221bed446a1253e1309e71f774204c903c1fcc60a6af97df22a2bce1b41c9fa');
INSERT INTO "audit_event" VALUES(53,'agent:1',38,'2027-01-02 12:11:51.147050','action.proposed','key:1','81c6ca02d2f247f2983d56de148e998d','{"token":1,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"c64fa1d62c7d83ecfc74e14fb5553a8e1a77379f9af73914edb8319475c18157","terms":"56b4fef4d16440bcc64315583629b77393c5076e442277baedaeeb142bf90449","semantics":2}','93b49a29cfe476061602c3e6e282b5d56199d1cf79e570bf49e933fcfd1a6224');
INSERT INTO "audit_event" VALUES(54,'agent:1',39,'2027-01-02 12:11:51.150501','action.running','worker','81c6ca02d2f247f2983d56de148e998d','{"attempt":1,"policy":2,"status":"running","digest":"c64fa1d62c7d83ecfc74e14fb5553a8e1a77379f9af73914edb8319475c18157","semantics":2}','323b104df67ca491c94d6f5a17a98ddfef2ad4cdc66c2c492f79e5cf113b9ec7');
INSERT INTO "audit_event" VALUES(55,'agent:1',40,'2027-01-02 12:11:51.153605','action.succeeded','worker','81c6ca02d2f247f2983d56de148e998d','{"status":"succeeded","digest":"c64fa1d62c7d83ecfc74e14fb5553a8e1a77379f9af73914edb8319475c18157"}','7b58c4e2c0caf511b558bada66ea0ed92ce936a12247f31f32122a24bc40dc7d');
INSERT INTO "audit_event" VALUES(56,'agent:1',41,'2027-01-02 12:11:51.172141','token.minted','key:1',NULL,'{"token":2,"tools":["refund"]}','87234dbaf3289159db53107d6e3e10be65146cbfb272bcccbe62f81c4491fd68');
INSERT INTO "audit_event" VALUES(57,'agent:1',42,'2027-01-02 12:11:51.196765','action.proposed','key:1','24900b6994114f13b571138d274d7260','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"81240234486b7210dcc167d464105906d28898ce690df195d37b688db918a862","terms":"40d4fc9984ac021d5ef5c850156f15a0e33500986ed116cbbd0bf428987382d0","semantics":2}','ece8ac2f02fe96258f5b6aea719ef35881a52b1fb7c93b488197de442949a1f4');
INSERT INTO "audit_event" VALUES(58,'agent:1',43,'2027-01-02 12:11:51.200227','action.running','worker','24900b6994114f13b571138d274d7260','{"attempt":1,"policy":2,"status":"running","digest":"81240234486b7210dcc167d464105906d28898ce690df195d37b688db918a862","semantics":2}','5cc28064400f2b566194b13504eefc0c1692d991cd5c37c17a9e6864f034751a');
INSERT INTO "audit_event" VALUES(59,'agent:1',44,'2027-01-02 12:11:51.203167','action.succeeded','worker','24900b6994114f13b571138d274d7260','{"status":"succeeded","digest":"81240234486b7210dcc167d464105906d28898ce690df195d37b688db918a862"}','424fab34407284933484944d8bf0553e5f6337b00faf783188d1db13418d499a');
INSERT INTO "audit_event" VALUES(60,'administration',16,'2027-01-02 12:11:51.245356','erasure.requested','cli',NULL,'{"actions":1,"run_events":0,"tokens":0,"remarks":0,"list_entries":0}','c44e194151913db25cebefcc4284d1d28135132b6314838642127be00b74e00d');
INSERT INTO "audit_event" VALUES(61,'agent:1',45,'2027-01-02 12:11:51.246145','action.erased','cli','24900b6994114f13b571138d274d7260','{"cause":"request","remains":"85e15d936bd1299b4175aa97265fa87026b6554a6514a999c15f42d557dadfdd","status":"succeeded","digest":"81240234486b7210dcc167d464105906d28898ce690df195d37b688db918a862"}','ed20ce53a2154959074261a8838722c01f877527bb77a0cd65eeb907c187f3f9');
INSERT INTO "audit_event" VALUES(62,'agent:3',1,'2027-01-02 12:11:51.296620','action.proposed','key:2','6ce485eaca8749d9ac9c69f76bc1295f','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"04b559f0fcc41507009558ce8daf15020b0aa0484ad79e5463a83dcf91258f14","terms":"9e3a063e930e4c1904f97e9d1bf0d679892d5276f905e08b6ab07b447e74af6e","semantics":2}','cb0bd308e385d5be36c41d8c326e03d90558c7749e49386bbb0058e0c42b6ca1');
INSERT INTO "audit_event" VALUES(63,'agent:3',2,'2027-01-02 12:11:51.301437','action.running','worker','6ce485eaca8749d9ac9c69f76bc1295f','{"attempt":1,"policy":2,"status":"running","digest":"04b559f0fcc41507009558ce8daf15020b0aa0484ad79e5463a83dcf91258f14","semantics":2}','9bdc4a9ed61cce7093e2a58d9aba510bb15d3a2508fe588f886a0e0d6ba53360');
INSERT INTO "audit_event" VALUES(64,'agent:3',3,'2027-01-02 12:11:51.305263','action.succeeded','worker','6ce485eaca8749d9ac9c69f76bc1295f','{"status":"succeeded","digest":"04b559f0fcc41507009558ce8daf15020b0aa0484ad79e5463a83dcf91258f14"}','673f1e517a311e0f004976522fe52d4be20c7d3aba8f46a275aa8e6822ae4172');
INSERT INTO "audit_event" VALUES(65,'agent:1',46,'2027-01-02 12:11:51.324309','proposal.refused','key:1',NULL,'{"cause":"not-granted","tool":null}','4c3d4bf0fea98ff03da1bd34c0ae3462c7257e38639f51db470c016ac81adbfb');
INSERT INTO "audit_event" VALUES(66,'agent:1',47,'2027-01-02 12:11:51.343686','action.proposed','key:1','a61bd3284dc9414685295c5dd4e3eb31','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"53c86c0f089e02f9274ab702bca9b6d8c1dd6ff4a5ba9e7e781d3f3acb7c810b","terms":"7f08e99090e0c5bf493669fcf571e8b82ff31e47651fe0d2f51b9678f03fb2d0","semantics":2}','b4d80baeefcf15500db44ac633fb22267151ede4540692001a4119cc4a663bd1');
INSERT INTO "audit_event" VALUES(67,'agent:1',48,'2027-01-02 12:11:51.347351','action.running','worker','a61bd3284dc9414685295c5dd4e3eb31','{"attempt":1,"policy":2,"status":"running","digest":"53c86c0f089e02f9274ab702bca9b6d8c1dd6ff4a5ba9e7e781d3f3acb7c810b","semantics":2}','6e9767ba3934a7de3fb32502f29126eaabcb08f3597b2508af3f31ae57b60590');
INSERT INTO "audit_event" VALUES(68,'agent:1',49,'2027-01-02 12:11:51.350402','action.succeeded','worker','a61bd3284dc9414685295c5dd4e3eb31','{"status":"succeeded","digest":"53c86c0f089e02f9274ab702bca9b6d8c1dd6ff4a5ba9e7e781d3f3acb7c810b"}','892554047a2f2430b931e422af83823afe181b9a9f029a8fb6a2aad2cec06e7d');
INSERT INTO "audit_event" VALUES(69,'agent:1',50,'2027-01-02 12:11:51.356727','action.reversed','user:1','a61bd3284dc9414685295c5dd4e3eb31','{"cause":"reversed","status":"failed","digest":"53c86c0f089e02f9274ab702bca9b6d8c1dd6ff4a5ba9e7e781d3f3acb7c810b"}','ff8dc50552f599e74819053790b08888c50d6b74741dbf2d7f7eff0b5c2a4801');
INSERT INTO "audit_event" VALUES(70,'administration',17,'2027-01-02 12:11:51.405362','policy.published','cli',NULL,'{"version":3,"digest":"5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9","source":"file"}','ee8122e9396577e97a219c531cccf935cdd5bbc891efac9fd651b0d4ccdcd31c');
INSERT INTO "audit_event" VALUES(71,'administration',18,'2027-01-02 12:11:51.447897','policy.published','cli',NULL,'{"version":4,"digest":"edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82","source":"file"}','e808bd38678abf51be93bbe1fdde00cc756e627a2fe2a0b03f14030562a2f910');
INSERT INTO "audit_event" VALUES(72,'agent:1',51,'2027-01-02 12:11:51.470369','action.proposed','key:1','d2823a3c385b4ce5a41659b4ce072827','{"token":null,"tool":"pay","policy":4,"requirements":[],"status":"approved","digest":"4293137d604c4eba75ef0b87d016c9370563675208965a8a24a597bfe2f6ab12","terms":"ee20d812dda0a7799f320b95a133ae0a8389c4efb1b118c38d64f3f7dc0e14ab","semantics":2}','4578f9bc310ab7bd1a7ebec0ce6754e8abfb7f2161c8409e4bd076e36df2f029');
INSERT INTO "audit_event" VALUES(73,'agent:1',52,'2027-01-02 12:11:51.473810','action.running','worker','d2823a3c385b4ce5a41659b4ce072827','{"attempt":1,"policy":4,"status":"running","digest":"4293137d604c4eba75ef0b87d016c9370563675208965a8a24a597bfe2f6ab12","semantics":2}','b2cfaa6a52d6f5a36d374ea11353132ba93b32caa420a444bd0ab70be9853b12');
INSERT INTO "audit_event" VALUES(74,'agent:1',53,'2027-01-02 12:11:51.477200','action.accepted','worker','d2823a3c385b4ce5a41659b4ce072827','{"status":"running","digest":"4293137d604c4eba75ef0b87d016c9370563675208965a8a24a597bfe2f6ab12"}','32907967690e3980db42ce7fd0615a91a62f6aaf7da2a9a8a1871821573cf1a8');
INSERT INTO "audit_event" VALUES(75,'agent:1',54,'2027-01-02 12:11:51.498179','run.reported','key:1',NULL,'{"events":[1]}','ba8b55e693ac5ae564d794c660563e1f8702dd19542d903089877b6ef7c8e10f');
INSERT INTO "audit_event" VALUES(76,'administration',19,'2027-01-02 12:11:51.538785','policy.published','cli',NULL,'{"version":5,"digest":"f93464a4def32e25c3682e95304c21950502ac25236e38b4e226a1ad5162a305","source":"file"}','a5da30e94415a2ecaf7702791b620011934a3dfcb38e06553a18b9b1a4266661');
INSERT INTO "audit_event" VALUES(77,'administration',20,'2027-01-02 12:11:51.582108','policy.published','cli',NULL,'{"version":6,"digest":"abaddd29cdb159209f557997b22699f74f22e99cd611fb40c79900a5770609e5","source":"file"}','ce697ef447a651ceca0c1b6ba7bdcef1da5bb55b707e8f7558e1a10d078d7c5e');
INSERT INTO "audit_event" VALUES(78,'administration',21,'2027-01-02 12:11:51.646264','policy.published','cli',NULL,'{"version":7,"digest":"b38c8540b7896881f12bbc7e5389cac7926dc40a703663d3e2b2b05054563248","source":"file"}','f7045be24d2b80ebcb7577dd2b6c8f97288d1bbd361d9316ca65fbc7e9d0b378');
INSERT INTO "audit_event" VALUES(79,'administration',22,'2027-01-02 12:11:51.690993','policy.published','cli',NULL,'{"version":8,"digest":"7df3781acb43b8966a45a60fdc1100f71f88ad155eec0e98cbcf2518e67f4f31","source":"file"}','b30687902eacf4e980b170a367b9b93528652d0bdb24a0492b302d5e45639629');
INSERT INTO "audit_event" VALUES(80,'administration',23,'2027-01-02 12:11:51.736456','policy.published','cli',NULL,'{"version":9,"digest":"d3a6ed692d758d7923e5fa7cf8823bd6cb6e8daf6f6095c8f9ec22754bc5e854","source":"file"}','374029ef76b9df98aabbc47f13fc7cdf90a7a72f68eb2b6140d54b57d6e81cf5');
INSERT INTO "audit_event" VALUES(81,'administration',24,'2027-01-02 12:11:51.764318','list.added','user:4',NULL,'{"list":"payees","entries":[1],"digests":["dc59bfe1f108d82307d90cd07f2c575e33532d5c0aee977d80d6336fc9935c83"]}','8358d41bdbcda3a933cae164493986fa90d4f7ddd4f850178d245e58eded1062');
INSERT INTO "audit_event" VALUES(82,'administration',25,'2027-01-02 12:11:51.767583','key.created','cli',NULL,'{"agent":6,"key":3}','0ce7a55fcb8eb8d8c5b431a4b10c28940501e9ed204def2b0f8c901d4e5150a2');
INSERT INTO "audit_event" VALUES(83,'agent:6',1,'2027-01-02 12:11:51.786137','token.minted','key:3',NULL,'{"token":3,"tools":["get_order","write_to"]}','7018939466346fb3ed3f44a5413ec53fe9bfd0d526c1f8127df5d99ee6b5cd36');
INSERT INTO "audit_event" VALUES(84,'agent:6',2,'2027-01-02 12:11:51.786137','token.request','key:3',NULL,'{"token":3,"message":1,"digest":"70e65e3e9e28016fd324c8c2b67cae24780d4941621c0ef81d4ae6ab829fb4a7"}','3ea98ad7d2ef1d6b481ea2cdd4efb13fde4490016c78d3467975d95e4adf0524');
INSERT INTO "audit_event" VALUES(85,'agent:6',3,'2027-01-02 12:11:51.807846','action.proposed','key:3','76d3e632914e4018a884db23a3f0aefb','{"token":3,"tool":"get_order","policy":9,"requirements":[],"status":"approved","digest":"420e6d34dafeb7d58f284a983a0fd2ab2c7a5caeeed8fc171455d2a517634947","terms":"89b8659eb4d6d0ebbd586ee13390ca160855e99cfc83cc561a0e49b505955e66","semantics":2}','50cfa455753074a4720e247342083a008e58522cf21f40a23fb5bfff9dd2382e');
INSERT INTO "audit_event" VALUES(86,'agent:6',4,'2027-01-02 12:11:51.812727','action.running','worker','76d3e632914e4018a884db23a3f0aefb','{"attempt":1,"policy":9,"status":"running","digest":"420e6d34dafeb7d58f284a983a0fd2ab2c7a5caeeed8fc171455d2a517634947","semantics":2}','0ae11471d3d430db981914e599daf5d64f560b643743dd887d8f42668bfeb090');
INSERT INTO "audit_event" VALUES(87,'agent:6',5,'2027-01-02 12:11:51.816422','action.succeeded','worker','76d3e632914e4018a884db23a3f0aefb','{"status":"succeeded","digest":"420e6d34dafeb7d58f284a983a0fd2ab2c7a5caeeed8fc171455d2a517634947"}','75adbcc95a2fa3f8fa15e3f7557e5b71dba6bfadd33508bb87caa0000f7d5ccf');
INSERT INTO "audit_event" VALUES(88,'agent:6',6,'2027-01-02 12:11:51.837369','action.proposed','key:3','47f1b5a8e9064ee699d043f7131738e8','{"token":3,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"7680dc779147da4655c432ea04e1adb2b81071ad9608bab20deb93e5464c89c3","terms":"c331cbaa7cac4cf1682299fcc540dbac6b9c6671eb582ba0fa6fd1e8e713bfc2","semantics":2}','229a219a38b4dbfa36b1f083a8b2b40e091e854709bbbda8c55b93641dab1d57');
INSERT INTO "audit_event" VALUES(89,'agent:6',7,'2027-01-02 12:11:51.841990','action.running','worker','47f1b5a8e9064ee699d043f7131738e8','{"attempt":1,"policy":9,"status":"running","digest":"7680dc779147da4655c432ea04e1adb2b81071ad9608bab20deb93e5464c89c3","semantics":2}','d769e6149a4789fe600adbe18be3d79e9f24fb044231b864f98a0b265b49ff71');
INSERT INTO "audit_event" VALUES(90,'agent:6',8,'2027-01-02 12:11:51.845420','action.succeeded','worker','47f1b5a8e9064ee699d043f7131738e8','{"status":"succeeded","digest":"7680dc779147da4655c432ea04e1adb2b81071ad9608bab20deb93e5464c89c3"}','f4f8b206d1f4482411a1af94090ef44e25575d491c19d56beff92ce943353c86');
INSERT INTO "audit_event" VALUES(91,'agent:6',9,'2027-01-02 12:11:51.866881','action.proposed','key:3','0d47f688e08b4e16b56a261a2f7f4933','{"token":3,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"e434a3ebf8dad6fd2ee28f9c158f11596b7cb37cf6fa96ace2049dc8c14159c0","terms":"6fda8c336bf85c36d0f2612a29e82097e0988ca643d09b0187a9810cdad7c362","semantics":2}','7b9afcf3bde2d272a835480a4e2cfb0861843d243d33a454c1bd4fd1acaa3448');
INSERT INTO "audit_event" VALUES(92,'agent:6',10,'2027-01-02 12:11:51.871105','action.running','worker','0d47f688e08b4e16b56a261a2f7f4933','{"attempt":1,"policy":9,"status":"running","digest":"e434a3ebf8dad6fd2ee28f9c158f11596b7cb37cf6fa96ace2049dc8c14159c0","semantics":2}','f3311a5e50cc12011a29a51d5a9064a277132d556b84fd48f855bc8e050c31bc');
INSERT INTO "audit_event" VALUES(93,'agent:6',11,'2027-01-02 12:11:51.874208','action.succeeded','worker','0d47f688e08b4e16b56a261a2f7f4933','{"status":"succeeded","digest":"e434a3ebf8dad6fd2ee28f9c158f11596b7cb37cf6fa96ace2049dc8c14159c0"}','e1bb07bc6b2644ffcb24c143cdadcd66e3d27be7a2c1ddec2b7105322bc4b3d6');
INSERT INTO "audit_event" VALUES(94,'agent:6',12,'2027-01-02 12:11:51.893858','action.proposed','key:3','f62b6500f9584253807a94fadbf2d3f1','{"token":3,"tool":"write_to","policy":9,"requirements":[],"status":"approved","digest":"b54c10a1098e19328e6ebab67326c35b91f5ef897b6a60743cc9502451a72d5e","terms":"eadc80dd89b1db6da5bdf1609cc9d94038fda9652d1d8d1bd4642965b6436e0f","semantics":2}','9d78ac8acbea04b7af3711abfd557202055ffdb4e643ed825a4895d34fecf6d0');
INSERT INTO "audit_event" VALUES(95,'agent:6',13,'2027-01-02 12:11:51.898103','action.running','worker','f62b6500f9584253807a94fadbf2d3f1','{"attempt":1,"policy":9,"status":"running","digest":"b54c10a1098e19328e6ebab67326c35b91f5ef897b6a60743cc9502451a72d5e","semantics":2}','50869d11950b9dbb7e0a7455caae72c5ee465312f878a72b645db8ace7684d89');
INSERT INTO "audit_event" VALUES(96,'agent:6',14,'2027-01-02 12:11:51.901154','action.succeeded','worker','f62b6500f9584253807a94fadbf2d3f1','{"status":"succeeded","digest":"b54c10a1098e19328e6ebab67326c35b91f5ef897b6a60743cc9502451a72d5e"}','a9e095cdba4963fbbe03dc92c96219b243299ae11dfbdfaba287ed740497473b');
INSERT INTO "audit_event" VALUES(97,'agent:6',15,'2027-01-02 12:11:51.920508','action.proposed','key:3','bc4f440e0f7948da8092d37111ccca8c','{"token":3,"tool":"write_to","policy":9,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e","terms":"8ebb436832d702e763aecf1ae0c17a5abb616dc4aa23b999aa1dba074ddf0d78","semantics":2}','ceef0b4e111b1d4f8f9da904bcd87119fcfd32b41bf9676f1f38642660e95176');
INSERT INTO "audit_event" VALUES(98,'agent:6',16,'2027-01-02 12:11:51.929980','action.approved','user:1','bc4f440e0f7948da8092d37111ccca8c','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e"}','fdde83df1fe6ccdcf58761e62268d50042efe5715c582b3b9b2ee09d3f54a055');
INSERT INTO "audit_event" VALUES(99,'agent:6',17,'2027-01-02 12:11:51.940230','action.running','worker','bc4f440e0f7948da8092d37111ccca8c','{"attempt":1,"policy":9,"status":"running","digest":"542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e","semantics":2}','86d95b3b0c158e9cca79d7d8824f66e3f1c342e23dfeac093654939d08c4be87');
INSERT INTO "audit_event" VALUES(100,'agent:6',18,'2027-01-02 12:11:51.945159','action.succeeded','worker','bc4f440e0f7948da8092d37111ccca8c','{"status":"succeeded","digest":"542d9c67cb91c96a9f485ef72b4748ccd4aa7c5e042d3d12c08626ce7767dc3e"}','d3094be69a9789e9e10d08bc0f5258f7a2875cbfe938952d8b20b282f1f1c284');
INSERT INTO "audit_event" VALUES(101,'agent:1',55,'2027-01-02 12:11:51.965386','action.proposed','key:1','4831e58d6a9d448f95d90d6528887a5a','{"token":null,"tool":"refund","policy":9,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"3c1fa7272220ff5bb916ea97e0695a839cd4c3ab685a6e9292ee71dbbd374888","terms":"92aec1a9ec6d00fe90cea6bab5a38b192b2932c21c410e025c73574666049c26","semantics":2}','05185ff25dbd7634207fecbe394350dec4a360ed71e7d9db1c712763d1eb5f94');
INSERT INTO "audit_event" VALUES(102,'agent:1',56,'2027-01-02 12:11:51.995762','action.proposed','key:1','f9c65e9d404244fb951eeb1f9bcafbac','{"token":null,"tool":"refund","policy":9,"requirements":[{"group":"finance","approvals":2}],"status":"pending","digest":"020d64ab52187a45a6cb2c52f08acd3c8d11d6f6d0f3f904c0ed208bcf9bbd7f","terms":"f36f115094b236cd775ee80db0860c07003b248e129665d1f8f870e590f1c7ae","semantics":2}','e6fb24dc9abd90a26088fdd0ffedfec0d9acee6470700dc35a9844c627c7289c');
INSERT INTO "audit_event" VALUES(103,'agent:1',57,'2027-01-02 12:11:52.004904','action.endorsed','user:4','f9c65e9d404244fb951eeb1f9bcafbac','{"groups":["finance"],"stepped_up":false,"status":"pending","digest":"020d64ab52187a45a6cb2c52f08acd3c8d11d6f6d0f3f904c0ed208bcf9bbd7f"}','10245cda76fe44bc9fed6a4f8f3033f23fda08bf9634b9c792155723cc243d6c');
INSERT INTO "audit_event" VALUES(104,'agent:1',58,'2027-01-02 12:11:52.030800','action.proposed','key:1','6575f008c88c4195a4c4884c04e11906','{"token":null,"tool":"refund","policy":9,"requirements":[],"status":"approved","digest":"2f0ff71ee2df19fa022ec193ac2e7a8ddb073b52f39099aecbd8fa4888057e29","terms":"fad62d3f3a6274b1488b7e6a6d9fde89aa1297308269e0fe22ef6f190c90b9ee","semantics":2}','81288f7e3da837c1266ecb57ba6ea250e546dc6345ba649615e7061732f5a635');
INSERT INTO "audit_event" VALUES(105,'agent:1',59,'2027-01-02 12:11:52.053277','action.proposed','key:1','6c60151aa0e74255b6c4d5364db071af','{"token":null,"tool":"send_message","policy":9,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"0005bff9ae30706993a01bb7ae235158b099dc65067fec75fce173e5636541db","terms":"a6f2b044e35cafe2936880d37349c8aed8e7b7f6f533a9403998fbcd02ac60a6","semantics":2}','71324f0240df52f50828f0e416eb351267612ed2b3b0ca656ce69df9f9d1ef49');
INSERT INTO "audit_event" VALUES(106,'agent:1',60,'2027-01-02 12:11:52.061944','action.approved','user:1','6c60151aa0e74255b6c4d5364db071af','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"0005bff9ae30706993a01bb7ae235158b099dc65067fec75fce173e5636541db"}','952ac28e1e1a4c3297e6223665fd4459de88512563effc7a446f8066f1d178b2');
INSERT INTO "audit_event" VALUES(107,'agent:1',61,'2027-01-02 12:11:52.073777','action.running','worker','6c60151aa0e74255b6c4d5364db071af','{"attempt":1,"policy":9,"status":"running","digest":"0005bff9ae30706993a01bb7ae235158b099dc65067fec75fce173e5636541db","semantics":2}','70a943a8e7fa868fcf91e0cab0725f191c0ae4c6cc29e0cf847e7548fcbc7f44');
INSERT INTO "audit_event" VALUES(108,'agent:1',62,'2027-01-02 12:11:52.095732','action.proposed','key:1','0cdb5792dbec4312bf146c2325f143f9','{"token":null,"tool":"cancel_order","policy":9,"requirements":[],"status":"checking","digest":"8d518dd6692799a980fec0c9b353880b6217e9d2ba68205fc35f1f701ea7c39c","terms":"150f64ac504908384dc3e387bb64122014b68dc0bd112ae0126cb4409120b96f","semantics":2}','bf3a1390d3ba3e2ff670ce94ead5fb24e580d43c3fa7317c05eba0d132c8d937');
INSERT INTO "audit_event" VALUES(109,'agent:1',63,'2027-01-02 12:11:52.116290','action.proposed','key:1','96d7df1bc2234b5886cdc1e17aad0159','{"token":null,"tool":"get_order","policy":9,"requirements":[],"status":"approved","digest":"fd9fa98f3d3a58c04f8e1c0763c4dc57c7824af0995ea15e11526695afe074be","terms":"c81040b60080bf449f0c87d91222de422a180b910c40d705c831ae59d5d0695c","semantics":2}','a2b9e21bfd43687e2a1ff3d4569a590f8de443ff9c42609a176281ebb705122c');
INSERT INTO "audit_event" VALUES(110,'administration',26,'2027-01-02 12:11:52.138750','alert.raised','monitor',NULL,'{"alert":1,"tools":["refund"],"detector":"rate","agents":[1],"response":"alert"}','d0044b79549833e11f43584fa180b3cee9e3aba133667a266f34a31e3741ebfc');
INSERT INTO "audit_event" VALUES(111,'administration',27,'2027-01-02 12:11:52.140760','agent.mode','cli',NULL,'{"agent":3,"mode":"supervised"}','64398eeeda808da656e1cc16257597d3cccd2bbcf38399e33008052e60648b6d');
INSERT INTO "audit_event" VALUES(112,'administration',28,'2027-01-02 12:11:52.142856','key.created','cli',NULL,'{"agent":2,"key":4}','af398ec143f8534793ac36fb4309522bb097ef68d95a50790e4c834fb4912962');
INSERT INTO "audit_event" VALUES(113,'administration',29,'2027-01-02 12:11:52.144291','key.revoked','cli',NULL,'{"agent":2,"key":4}','6f4b1c3a317656470377a02b1da4eb187adb0204935330f5e50842a2360ee89b');
INSERT INTO "audit_event" VALUES(114,'administration',30,'2027-01-02 12:11:52.148184','halt.started','cli',NULL,'{"halt":1,"scope":"agent","name":"other-bot"}','c63f034958d74e66b6bc800c9c188cc9ed5aaee84351d63eaddbdbf705f245e2');
INSERT INTO "audit_event" VALUES(115,'administration',31,'2027-01-02 12:11:52.152463','halt.reached','cli',NULL,'{"halt":1,"in_flight":[],"unreached":[]}','7e21dc8eef988f7cd8d0d562b435fd19f99e79fbc66258a1f3eb80c1febcda6b');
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
INSERT INTO "auth_permission" VALUES(149,38,'add_cursor','Can add cursor');
INSERT INTO "auth_permission" VALUES(150,38,'change_cursor','Can change cursor');
INSERT INTO "auth_permission" VALUES(151,38,'delete_cursor','Can delete cursor');
INSERT INTO "auth_permission" VALUES(152,38,'view_cursor','Can view cursor');
INSERT INTO "auth_permission" VALUES(153,39,'add_slackrequest','Can add slack request');
INSERT INTO "auth_permission" VALUES(154,39,'change_slackrequest','Can change slack request');
INSERT INTO "auth_permission" VALUES(155,39,'delete_slackrequest','Can delete slack request');
INSERT INTO "auth_permission" VALUES(156,39,'view_slackrequest','Can view slack request');
INSERT INTO "auth_permission" VALUES(157,40,'add_channel','Can add channel');
INSERT INTO "auth_permission" VALUES(158,40,'change_channel','Can change channel');
INSERT INTO "auth_permission" VALUES(159,40,'delete_channel','Can delete channel');
INSERT INTO "auth_permission" VALUES(160,40,'view_channel','Can view channel');
INSERT INTO "auth_permission" VALUES(161,41,'add_emailchannel','Can add e-mail channel');
INSERT INTO "auth_permission" VALUES(162,41,'change_emailchannel','Can change e-mail channel');
INSERT INTO "auth_permission" VALUES(163,41,'delete_emailchannel','Can delete e-mail channel');
INSERT INTO "auth_permission" VALUES(164,41,'view_emailchannel','Can view e-mail channel');
INSERT INTO "auth_permission" VALUES(165,42,'add_slackchannel','Can add Slack channel');
INSERT INTO "auth_permission" VALUES(166,42,'change_slackchannel','Can change Slack channel');
INSERT INTO "auth_permission" VALUES(167,42,'delete_slackchannel','Can delete Slack channel');
INSERT INTO "auth_permission" VALUES(168,42,'view_slackchannel','Can view Slack channel');
INSERT INTO "auth_permission" VALUES(169,43,'add_webhookchannel','Can add webhook');
INSERT INTO "auth_permission" VALUES(170,43,'change_webhookchannel','Can change webhook');
INSERT INTO "auth_permission" VALUES(171,43,'delete_webhookchannel','Can delete webhook');
INSERT INTO "auth_permission" VALUES(172,43,'view_webhookchannel','Can view webhook');
INSERT INTO "auth_permission" VALUES(173,44,'add_delivery','Can add delivery');
INSERT INTO "auth_permission" VALUES(174,44,'change_delivery','Can change delivery');
INSERT INTO "auth_permission" VALUES(175,44,'delete_delivery','Can delete delivery');
INSERT INTO "auth_permission" VALUES(176,44,'view_delivery','Can view delivery');
INSERT INTO "auth_permission" VALUES(177,45,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(178,45,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(179,45,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(180,45,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(181,46,'add_slacklink','Can add Slack link');
INSERT INTO "auth_permission" VALUES(182,46,'change_slacklink','Can change Slack link');
INSERT INTO "auth_permission" VALUES(183,46,'delete_slacklink','Can delete Slack link');
INSERT INTO "auth_permission" VALUES(184,46,'view_slacklink','Can view Slack link');
INSERT INTO "auth_permission" VALUES(185,47,'add_fleetnotice','Can add fleet notice');
INSERT INTO "auth_permission" VALUES(186,47,'change_fleetnotice','Can change fleet notice');
INSERT INTO "auth_permission" VALUES(187,47,'delete_fleetnotice','Can delete fleet notice');
INSERT INTO "auth_permission" VALUES(188,47,'view_fleetnotice','Can view fleet notice');
INSERT INTO "auth_permission" VALUES(189,48,'add_memory','Can add memory');
INSERT INTO "auth_permission" VALUES(190,48,'change_memory','Can change memory');
INSERT INTO "auth_permission" VALUES(191,48,'delete_memory','Can delete memory');
INSERT INTO "auth_permission" VALUES(192,48,'view_memory','Can view memory');
INSERT INTO "auth_permission" VALUES(193,49,'add_progress','Can add progress');
INSERT INTO "auth_permission" VALUES(194,49,'change_progress','Can change progress');
INSERT INTO "auth_permission" VALUES(195,49,'delete_progress','Can delete progress');
INSERT INTO "auth_permission" VALUES(196,49,'view_progress','Can view progress');
INSERT INTO "auth_permission" VALUES(197,50,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(198,50,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(199,50,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(200,50,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(201,51,'add_runevent','Can add run event');
INSERT INTO "auth_permission" VALUES(202,51,'change_runevent','Can change run event');
INSERT INTO "auth_permission" VALUES(203,51,'delete_runevent','Can delete run event');
INSERT INTO "auth_permission" VALUES(204,51,'view_runevent','Can view run event');
INSERT INTO "auth_permission" VALUES(205,52,'add_worker','Can add worker');
INSERT INTO "auth_permission" VALUES(206,52,'change_worker','Can change worker');
INSERT INTO "auth_permission" VALUES(207,52,'delete_worker','Can delete worker');
INSERT INTO "auth_permission" VALUES(208,52,'view_worker','Can view worker');
INSERT INTO "auth_permission" VALUES(209,53,'add_alertitem','Can add alert item');
INSERT INTO "auth_permission" VALUES(210,53,'change_alertitem','Can change alert item');
INSERT INTO "auth_permission" VALUES(211,53,'delete_alertitem','Can delete alert item');
INSERT INTO "auth_permission" VALUES(212,53,'view_alertitem','Can view alert item');
INSERT INTO "auth_permission" VALUES(213,54,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(214,54,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(215,54,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(216,54,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(217,55,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(218,55,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(219,55,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(220,55,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(221,56,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(222,56,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(223,56,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(224,56,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(225,57,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(226,57,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(227,57,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(228,57,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(229,58,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(230,58,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(231,58,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(232,58,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(233,59,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(234,59,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(235,59,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(236,59,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(237,60,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(238,60,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(239,60,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(240,60,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(241,61,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(242,61,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(243,61,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(244,61,'view_emailconfirmation','Can view email confirmation');
INSERT INTO "auth_permission" VALUES(245,62,'add_authenticator','Can add authenticator');
INSERT INTO "auth_permission" VALUES(246,62,'change_authenticator','Can change authenticator');
INSERT INTO "auth_permission" VALUES(247,62,'delete_authenticator','Can delete authenticator');
INSERT INTO "auth_permission" VALUES(248,62,'view_authenticator','Can view authenticator');
INSERT INTO "auth_permission" VALUES(249,63,'add_socialaccount','Can add social account');
INSERT INTO "auth_permission" VALUES(250,63,'change_socialaccount','Can change social account');
INSERT INTO "auth_permission" VALUES(251,63,'delete_socialaccount','Can delete social account');
INSERT INTO "auth_permission" VALUES(252,63,'view_socialaccount','Can view social account');
INSERT INTO "auth_permission" VALUES(253,64,'add_socialapp','Can add social application');
INSERT INTO "auth_permission" VALUES(254,64,'change_socialapp','Can change social application');
INSERT INTO "auth_permission" VALUES(255,64,'delete_socialapp','Can delete social application');
INSERT INTO "auth_permission" VALUES(256,64,'view_socialapp','Can view social application');
INSERT INTO "auth_permission" VALUES(257,65,'add_socialtoken','Can add social application token');
INSERT INTO "auth_permission" VALUES(258,65,'change_socialtoken','Can change social application token');
INSERT INTO "auth_permission" VALUES(259,65,'delete_socialtoken','Can delete social application token');
INSERT INTO "auth_permission" VALUES(260,65,'view_socialtoken','Can view social application token');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$WGwaFhjMj4xvhekKpGny0k$PvotKMD9F6lA0NBPQW+gEq7Ba5VPAaoAboWxvJ1RhI8=','2027-01-02 12:11:50.179714',0,'reviewer','','',0,1,'2027-01-02 12:11:49.709581','');
INSERT INTO "auth_user" VALUES(2,'!dsASJ4mtdMBUtlXMaLbGDGrbhrvz2QcelfWFwkmE','2027-01-02 12:11:50.198310',0,'colleague','','',0,1,'2027-01-02 12:11:49.715023','');
INSERT INTO "auth_user" VALUES(3,'!myxOkhsZk6u8IErSnIhT0yqNEc6Vg62x674pXkDT',NULL,0,'owner','','',0,1,'2027-01-02 12:11:49.718283','');
INSERT INTO "auth_user" VALUES(4,'!yA3ct9tVGegpBCIWGCIAXyAF8RMRhYLSfNnNJEaC','2027-01-02 12:11:50.184490',0,'treasurer','','',0,1,'2027-01-02 12:11:49.720961','');
INSERT INTO "auth_user" VALUES(5,'!zkLr8cPDRe59SKJcZoFHmG574vWqRWG2lUL7ZG2r','2027-01-02 12:11:50.189107',0,'controller','','',0,1,'2027-01-02 12:11:49.723951','');
INSERT INTO "auth_user" VALUES(6,'!7zbS2cnrAftsqnIRvCL6Qgx4pr3eYDCLc7xjQper','2027-01-02 12:11:50.881726',1,'admin','','',1,1,'2027-01-02 12:11:49.726631','');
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
CREATE TABLE "connectors_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "updated_at" datetime NOT NULL, "connector_id" bigint NOT NULL UNIQUE REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "connectors_credential" VALUES(1,X'31C4FEA1EB057EC926EBA9029C247A813B0B74DB823E79662AA8A204302F882FE70F894D801B1DB908D6E9AC279C239DAF79B7AFB61416EB5D0761138EF6C82971816B4D27FF46015F5806B695CEC1E60D7D4B94C014B0EAF6320FA21B1A9969CF42274BEDDE5A0A07566D440F2887F5D1B5BB4BB61B0EE9A97649A9AB4AFDF9440592B5D17160914313F4F5B3FAC688F644FD7219FC7AB5423CF229D412D75B10EBDE40C8395C','3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea','2027-01-02 12:11:49.815638',2);
CREATE TABLE "connectors_errand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "task" varchar(16) NOT NULL, "binding" varchar(64) NOT NULL, "candidate" BLOB NULL, "asked_at" datetime NOT NULL, "started_at" datetime NULL, "gives_up_at" datetime NOT NULL, "ended_at" datetime NULL, "succeeded" bool NOT NULL, "result" text NULL, "error" text NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL, "token" char(32) NOT NULL, "until" datetime NOT NULL);
CREATE TABLE "core_cache" (
    "cache_key" varchar(255) NOT NULL PRIMARY KEY,
    "value" text NOT NULL,
    "expires" datetime NOT NULL
);
CREATE TABLE "core_keyrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(16) NOT NULL UNIQUE, "fingerprint" varchar(64) NOT NULL, "public_key" varchar(64) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "core_keyrecord" VALUES(1,'secret','b89e0f6d727512deff5ae7f878b242c81318e4f7f26dc0230f699362a2e4319a','','2027-01-02 12:11:49.515821');
INSERT INTO "core_keyrecord" VALUES(2,'audit','a6631d12a7cb99b1137589851df13e5655657d5e8545f389c123c8add8f0cbe8','','2027-01-02 12:11:49.516668');
INSERT INTO "core_keyrecord" VALUES(3,'vault','dbacac12334fc1a72c25ce785edb04943a1405db994254b1411d0efe5328ed5c','7da32533c90f1e2acedc2c5e5727adc0b44bfa33fe53245112b3f24c589efb6b','2027-01-02 12:11:49.517480');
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
INSERT INTO "django_content_type" VALUES(38,'notifications','cursor');
INSERT INTO "django_content_type" VALUES(39,'notifications','slackrequest');
INSERT INTO "django_content_type" VALUES(40,'notifications','channel');
INSERT INTO "django_content_type" VALUES(41,'notifications','emailchannel');
INSERT INTO "django_content_type" VALUES(42,'notifications','slackchannel');
INSERT INTO "django_content_type" VALUES(43,'notifications','webhookchannel');
INSERT INTO "django_content_type" VALUES(44,'notifications','delivery');
INSERT INTO "django_content_type" VALUES(45,'notifications','notice');
INSERT INTO "django_content_type" VALUES(46,'notifications','slacklink');
INSERT INTO "django_content_type" VALUES(47,'notifications','fleetnotice');
INSERT INTO "django_content_type" VALUES(48,'monitoring','memory');
INSERT INTO "django_content_type" VALUES(49,'monitoring','progress');
INSERT INTO "django_content_type" VALUES(50,'monitoring','alert');
INSERT INTO "django_content_type" VALUES(51,'monitoring','runevent');
INSERT INTO "django_content_type" VALUES(52,'monitoring','worker');
INSERT INTO "django_content_type" VALUES(53,'monitoring','alertitem');
INSERT INTO "django_content_type" VALUES(54,'admin','logentry');
INSERT INTO "django_content_type" VALUES(55,'auth','permission');
INSERT INTO "django_content_type" VALUES(56,'auth','group');
INSERT INTO "django_content_type" VALUES(57,'auth','user');
INSERT INTO "django_content_type" VALUES(58,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(59,'sessions','session');
INSERT INTO "django_content_type" VALUES(60,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(61,'account','emailconfirmation');
INSERT INTO "django_content_type" VALUES(62,'mfa','authenticator');
INSERT INTO "django_content_type" VALUES(63,'socialaccount','socialaccount');
INSERT INTO "django_content_type" VALUES(64,'socialaccount','socialapp');
INSERT INTO "django_content_type" VALUES(65,'socialaccount','socialtoken');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-02 12:11:46.491570');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-02 12:11:46.503422');
INSERT INTO "django_migrations" VALUES(3,'account','0001_initial','2027-01-02 12:11:46.514504');
INSERT INTO "django_migrations" VALUES(4,'account','0002_email_max_length','2027-01-02 12:11:46.522172');
INSERT INTO "django_migrations" VALUES(5,'account','0003_alter_emailaddress_create_unique_verified_email','2027-01-02 12:11:46.531891');
INSERT INTO "django_migrations" VALUES(6,'account','0004_alter_emailaddress_drop_unique_email','2027-01-02 12:11:46.539916');
INSERT INTO "django_migrations" VALUES(7,'account','0005_emailaddress_idx_upper_email','2027-01-02 12:11:46.545590');
INSERT INTO "django_migrations" VALUES(8,'account','0006_emailaddress_lower','2027-01-02 12:11:46.551887');
INSERT INTO "django_migrations" VALUES(9,'account','0007_emailaddress_idx_email','2027-01-02 12:11:46.564026');
INSERT INTO "django_migrations" VALUES(10,'account','0008_emailaddress_unique_primary_email_fixup','2027-01-02 12:11:46.570916');
INSERT INTO "django_migrations" VALUES(11,'account','0009_emailaddress_unique_primary_email','2027-01-02 12:11:46.576055');
INSERT INTO "django_migrations" VALUES(12,'admin','0001_initial','2027-01-02 12:11:46.583425');
INSERT INTO "django_migrations" VALUES(13,'admin','0002_logentry_remove_auto_add','2027-01-02 12:11:46.591725');
INSERT INTO "django_migrations" VALUES(14,'admin','0003_logentry_add_action_flag_choices','2027-01-02 12:11:46.597408');
INSERT INTO "django_migrations" VALUES(15,'agents','0001_initial','2027-01-02 12:11:46.622718');
INSERT INTO "django_migrations" VALUES(16,'agents','0002_reasons_for_loosening','2027-01-02 12:11:46.639300');
INSERT INTO "django_migrations" VALUES(17,'agents','0003_suspended_keys','2027-01-02 12:11:46.644831');
INSERT INTO "django_migrations" VALUES(18,'agents','0004_byte_budgets_and_token_uses','2027-01-02 12:11:46.681871');
INSERT INTO "django_migrations" VALUES(19,'agents','0005_origins','2027-01-02 12:11:46.692620');
INSERT INTO "django_migrations" VALUES(20,'connectors','0001_initial','2027-01-02 12:11:46.696105');
INSERT INTO "django_migrations" VALUES(21,'contenttypes','0002_remove_content_type_name','2027-01-02 12:11:46.717446');
INSERT INTO "django_migrations" VALUES(22,'auth','0002_alter_permission_name_max_length','2027-01-02 12:11:46.730023');
INSERT INTO "django_migrations" VALUES(23,'auth','0003_alter_user_email_max_length','2027-01-02 12:11:46.739444');
INSERT INTO "django_migrations" VALUES(24,'auth','0004_alter_user_username_opts','2027-01-02 12:11:46.746100');
INSERT INTO "django_migrations" VALUES(25,'auth','0005_alter_user_last_login_null','2027-01-02 12:11:46.755235');
INSERT INTO "django_migrations" VALUES(26,'auth','0006_require_contenttypes_0002','2027-01-02 12:11:46.756300');
INSERT INTO "django_migrations" VALUES(27,'auth','0007_alter_validators_add_error_messages','2027-01-02 12:11:46.762733');
INSERT INTO "django_migrations" VALUES(28,'auth','0008_alter_user_username_max_length','2027-01-02 12:11:46.772043');
INSERT INTO "django_migrations" VALUES(29,'auth','0009_alter_user_last_name_max_length','2027-01-02 12:11:46.781135');
INSERT INTO "django_migrations" VALUES(30,'auth','0010_alter_group_name_max_length','2027-01-02 12:11:46.792862');
INSERT INTO "django_migrations" VALUES(31,'auth','0011_update_proxy_permissions','2027-01-02 12:11:46.803676');
INSERT INTO "django_migrations" VALUES(32,'auth','0012_alter_user_first_name_max_length','2027-01-02 12:11:46.812803');
INSERT INTO "django_migrations" VALUES(33,'policies','0001_initial','2027-01-02 12:11:46.868659');
INSERT INTO "django_migrations" VALUES(34,'policies','0002_tool_returns','2027-01-02 12:11:46.876871');
INSERT INTO "django_migrations" VALUES(35,'policies','0003_monitors','2027-01-02 12:11:46.878968');
INSERT INTO "django_migrations" VALUES(36,'policies','0004_confirmations_caps_and_files','2027-01-02 12:11:46.904014');
INSERT INTO "django_migrations" VALUES(37,'policies','0005_privacy','2027-01-02 12:11:46.920926');
INSERT INTO "django_migrations" VALUES(38,'approvals','0001_initial','2027-01-02 12:11:47.257786');
INSERT INTO "django_migrations" VALUES(39,'approvals','0002_holding_and_looking','2027-01-02 12:11:47.320903');
INSERT INTO "django_migrations" VALUES(40,'approvals','0003_erasure','2027-01-02 12:11:47.335623');
INSERT INTO "django_migrations" VALUES(41,'approvals','0004_retention','2027-01-02 12:11:47.348858');
INSERT INTO "django_migrations" VALUES(42,'approvals','0005_tallies','2027-01-02 12:11:47.388526');
INSERT INTO "django_migrations" VALUES(43,'approvals','0006_due_index','2027-01-02 12:11:47.402084');
INSERT INTO "django_migrations" VALUES(44,'approvals','0007_indexes_for_history','2027-01-02 12:11:47.452359');
INSERT INTO "django_migrations" VALUES(45,'approvals','0008_plans_for_new_agents','2027-01-02 12:11:47.500568');
INSERT INTO "django_migrations" VALUES(46,'approvals','0009_steps_and_receipts','2027-01-02 12:11:47.625643');
INSERT INTO "django_migrations" VALUES(47,'approvals','0010_loose_spellings','2027-01-02 12:11:47.844648');
INSERT INTO "django_migrations" VALUES(48,'approvals','0011_tallies_by_subject_key','2027-01-02 12:11:47.874769');
INSERT INTO "django_migrations" VALUES(49,'approvals','0012_search','2027-01-02 12:11:47.921842');
INSERT INTO "django_migrations" VALUES(50,'approvals','0013_indexes_for_proposals','2027-01-02 12:11:48.131568');
INSERT INTO "django_migrations" VALUES(51,'approvals','0014_origins','2027-01-02 12:11:48.204598');
INSERT INTO "django_migrations" VALUES(52,'audit','0001_initial','2027-01-02 12:11:48.207940');
INSERT INTO "django_migrations" VALUES(53,'connectors','0002_traffic_and_errands','2027-01-02 12:11:48.258903');
INSERT INTO "django_migrations" VALUES(54,'connectors','0003_breaker_only_facts','2027-01-02 12:11:48.267093');
INSERT INTO "django_migrations" VALUES(55,'connectors','0004_breaker_failed_facts','2027-01-02 12:11:48.282548');
INSERT INTO "django_migrations" VALUES(56,'core','0001_initial','2027-01-02 12:11:48.284751');
INSERT INTO "django_migrations" VALUES(57,'core','0002_cache_table','2027-01-02 12:11:48.315401');
INSERT INTO "django_migrations" VALUES(58,'mfa','0001_initial','2027-01-02 12:11:48.342358');
INSERT INTO "django_migrations" VALUES(59,'mfa','0002_authenticator_timestamps','2027-01-02 12:11:48.368816');
INSERT INTO "django_migrations" VALUES(60,'mfa','0003_authenticator_type_uniq','2027-01-02 12:11:48.404226');
INSERT INTO "django_migrations" VALUES(61,'monitoring','0001_initial','2027-01-02 12:11:48.463316');
INSERT INTO "django_migrations" VALUES(62,'monitoring','0002_workers','2027-01-02 12:11:48.465573');
INSERT INTO "django_migrations" VALUES(63,'monitoring','0003_alert_items','2027-01-02 12:11:48.584389');
INSERT INTO "django_migrations" VALUES(64,'monitoring','0004_run_events_of_token','2027-01-02 12:11:48.601202');
INSERT INTO "django_migrations" VALUES(65,'notifications','0001_initial','2027-01-02 12:11:48.736488');
INSERT INTO "django_migrations" VALUES(66,'notifications','0002_alerts_and_halts','2027-01-02 12:11:48.870181');
INSERT INTO "django_migrations" VALUES(67,'notifications','0003_times_from_the_database','2027-01-02 12:11:48.959863');
INSERT INTO "django_migrations" VALUES(68,'notifications','0004_details_and_recipients','2027-01-02 12:11:49.078164');
INSERT INTO "django_migrations" VALUES(69,'policies','0006_versions_reach_actions','2027-01-02 12:11:49.092186');
INSERT INTO "django_migrations" VALUES(70,'policies','0007_origins','2027-01-02 12:11:49.167150');
INSERT INTO "django_migrations" VALUES(71,'sessions','0001_initial','2027-01-02 12:11:49.170133');
INSERT INTO "django_migrations" VALUES(72,'socialaccount','0001_initial','2027-01-02 12:11:49.265654');
INSERT INTO "django_migrations" VALUES(73,'socialaccount','0002_token_max_lengths','2027-01-02 12:11:49.306496');
INSERT INTO "django_migrations" VALUES(74,'socialaccount','0003_extra_data_default_dict','2027-01-02 12:11:49.319608');
INSERT INTO "django_migrations" VALUES(75,'socialaccount','0004_app_provider_id_settings','2027-01-02 12:11:49.357957');
INSERT INTO "django_migrations" VALUES(76,'socialaccount','0005_socialtoken_nullable_app','2027-01-02 12:11:49.401208');
INSERT INTO "django_migrations" VALUES(77,'socialaccount','0006_alter_socialaccount_extra_data','2027-01-02 12:11:49.421900');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "mfa_authenticator" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "type" varchar(20) NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "created_at" datetime NOT NULL, "last_used_at" datetime NULL);
INSERT INTO "mfa_authenticator" VALUES(1,'totp','{"secret": "4uBq3Jy+spXDoRlRvhlQHGEhqa6IhpGqtarst/oHFNRyQHyHGi0wgv1qbx4YfWL2vy3WirIPCAj6GD6MIcdKKlnBYKO+FBzV"}',5,'2027-01-02 12:11:50.193403',NULL);
INSERT INTO "mfa_authenticator" VALUES(2,'totp','{"secret": "ay6TPl5GuI5QufBiEwEzTY0nU/iGHlSOQq6LvmEvovcQLFNuXqTcYyEqA+Of8AiViLym7gjM//q6addVOH9nfZHxTt+ryZk3", "secondkey_unconfirmed": true}',2,'2027-01-02 12:11:50.201321',NULL);
CREATE TABLE "monitoring_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incident" varchar(200) NOT NULL UNIQUE, "detector" varchar(64) NOT NULL, "summary" text NOT NULL, "chart" text NOT NULL, "actions" text NOT NULL, "response" varchar(16) NOT NULL, "raised_at" datetime NOT NULL, "last_seen_at" datetime NOT NULL, "state" varchar(16) NOT NULL, "closed_at" datetime NULL, "closed_by" varchar(32) NOT NULL, "note" text NOT NULL, "began_at" datetime NULL, "closed_version" integer unsigned NOT NULL CHECK ("closed_version" >= 0), "peak" real NULL, "tools" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0));
INSERT INTO "monitoring_alert" VALUES(1,'sample','rate','A sample alert.','{}','["4831e58d-6a9d-448f-95d9-0d6528887a5a"]','alert','2027-01-02 12:11:52.135387','2027-01-02 12:11:52.129858','open',NULL,'','','2027-01-02 12:11:51.965386',0,0.0,'{"refund":1}',1);
CREATE TABLE "monitoring_alert_agents" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_alert_agents" VALUES(1,1,1);
CREATE TABLE "monitoring_alertitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "kind" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "cause" varchar(64) NOT NULL, "at" datetime NOT NULL, "is_counted" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "action_id" char(32) NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_item_per_key" UNIQUE ("alert_id", "key"));
INSERT INTO "monitoring_alertitem" VALUES(1,'4831e58d-6a9d-448f-95d9-0d6528887a5a','action','refund','','2027-01-02 12:11:51.965386',1,1,'4831e58d6a9d448f95d90d6528887a5a',1,1);
CREATE TABLE "monitoring_memory" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "content" text NOT NULL);
INSERT INTO "monitoring_memory" VALUES(1,'agent:bot','{"format":1,"tracks":{"violations":{"streams":{"":{"recent":[[1798891911.324309,""]]}}},"rate":{"streams":{"count":{"baseline":{"newer":{"count":1,"first":1798884600.0,"last":1798884600.0,"tally":{"0":1.0}}},"recent":[[1798884710.210585,"3365ec85-4c22-4cd6-9346-a53e363f6a87"],[1798891910.559026,"f6e48c71-a2ea-48a6-8e61-def074c0f663"],[1798891910.608249,"7eec0185-78db-4b76-9fb6-6d7e8a020b3b"],[1798891910.699281,"f718b7a8-c3c1-47cd-8e3c-db15c07eed1c"],[1798891910.745388,"8e0d8bec-48d3-4377-a8a4-4d0f41110e4c"],[1798891910.777319,"4b5cb987-8e8c-494d-997c-efae9e04a4b8"],[1798891910.803,"d33b4a56-06c8-4854-8301-e445d2204a61"],[1798891910.845149,"4ad35738-4f2f-4b32-b6e6-1fdb3bdefebe"],[1798891911.048625,"059a00fd-6bee-4e8d-acda-da61182edf23"],[1798891911.097859,"03ca4233-1f50-49a7-b87d-9ec50d79c54f"],[1798891911.14705,"81c6ca02-d2f2-47f2-983d-56de148e998d"],[1798891911.343686,"a61bd328-4dc9-4146-8529-5c5dd4e3eb31"],[1798891911.470369,"d2823a3c-385b-4ce5-a416-59b4ce072827"],[1798891911.965386,"4831e58d-6a9d-448f-95d9-0d6528887a5a"],[1798891911.995762,"f9c65e9d-4042-44fb-951e-eb1f9bcafbac"],[1798891912.0308,"6575f008-c88c-4195-a4c4-884c04e11906"],[1798891912.053277,"6c60151a-a0e7-4255-b6c4-d5364db071af"],[1798891912.11629,"96d7df1b-c223-4b58-86cd-c1e17aad0159"]],"window":600.0,"slices":[[29981531,17.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":18,"first":1798884710.210585,"last":1798891912.11629,"tally":{"596e8e40":5.0,"all":18.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}},"recent":[[1500417600.0,"3365ec85-4c22-4cd6-9346-a53e363f6a87"],[4265669959.0,"f6e48c71-a2ea-48a6-8e61-def074c0f663"],[1500417600.0,"7eec0185-78db-4b76-9fb6-6d7e8a020b3b"],[4265669959.0,"f718b7a8-c3c1-47cd-8e3c-db15c07eed1c"],[4265669959.0,"8e0d8bec-48d3-4377-a8a4-4d0f41110e4c"],[4265669959.0,"4b5cb987-8e8c-494d-997c-efae9e04a4b8"],[1500417600.0,"d33b4a56-06c8-4854-8301-e445d2204a61"],[1500417600.0,"4ad35738-4f2f-4b32-b6e6-1fdb3bdefebe"],[4265669959.0,"059a00fd-6bee-4e8d-acda-da61182edf23"],[610235569.0,"03ca4233-1f50-49a7-b87d-9ec50d79c54f"],[4265669959.0,"81c6ca02-d2f2-47f2-983d-56de148e998d"],[4265669959.0,"a61bd328-4dc9-4146-8529-5c5dd4e3eb31"],[4048726959.0,"d2823a3c-385b-4ce5-a416-59b4ce072827"],[4265669959.0,"4831e58d-6a9d-448f-95d9-0d6528887a5a"],[4265669959.0,"f9c65e9d-4042-44fb-951e-eb1f9bcafbac"],[4265669959.0,"6575f008-c88c-4195-a4c4-884c04e11906"],[1500417600.0,"6c60151a-a0e7-4255-b6c4-d5364db071af"],[3709252180.0,"96d7df1b-c223-4b58-86cd-c1e17aad0159"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798891910.559026,"last":1798891912.0308,"tally":{"all":10.0,"sum":87.7665,"squares":834.3843809499999}}},"recent":[[6.2146,"f6e48c71-a2ea-48a6-8e61-def074c0f663"],[10.5966,"f718b7a8-c3c1-47cd-8e3c-db15c07eed1c"],[10.7364,"8e0d8bec-48d3-4377-a8a4-4d0f41110e4c"],[6.3969,"4b5cb987-8e8c-494d-997c-efae9e04a4b8"],[10.7579,"059a00fd-6bee-4e8d-acda-da61182edf23"],[6.5511,"81c6ca02-d2f2-47f2-983d-56de148e998d"],[6.9078,"a61bd328-4dc9-4146-8529-5c5dd4e3eb31"],[10.779,"4831e58d-6a9d-448f-95d9-0d6528887a5a"],[13.1224,"f9c65e9d-4042-44fb-951e-eb1f9bcafbac"],[5.7038,"6575f008-c88c-4195-a4c4-884c04e11906"]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798891911.097859,"last":1798891911.097859,"tally":{"all":1.0,"sum":7.1309,"squares":50.849734809999994}}},"recent":[[7.1309,"03ca4233-1f50-49a7-b87d-9ec50d79c54f"]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798891911.470369,"last":1798891911.470369,"tally":{"all":1.0,"sum":7.0031,"squares":49.04340961}}},"recent":[[7.0031,"d2823a3c-385b-4ce5-a416-59b4ce072827"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798891910.559026,"last":1798891912.0308,"tally":{"all":10.0,"near":0.0}}},"recent":[[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798891911.097859,"last":1798891911.097859,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798891911.470369,"last":1798891911.470369,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":18,"first":1798884710.210585,"last":1798891912.11629,"tally":{"596e8e40":5.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}}},"reasons":{"baseline":{"newer":{"count":1,"first":1798891911.965386,"last":1798891911.965386,"tally":{"1081":1.0,"792e":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"baseline":{"newer":{"count":1,"first":1798884000.0,"last":1798884000.0,"tally":{"0":1.0}}},"recent":[[1798891912.11629,"96d7df1b-c223-4b58-86cd-c1e17aad0159"]],"met":{"f633db75":1798891912.11629},"window":1800.0,"slices":[[9993803,0.0],[9993843,1.0]]},"bytes":{"baseline":{"newer":{"count":1,"first":1798884000.0,"last":1798884000.0,"tally":{"24":1.0}}},"recent":[[1798884710.210585,"3365ec85-4c22-4cd6-9346-a53e363f6a87"],[1798891910.559026,"f6e48c71-a2ea-48a6-8e61-def074c0f663"],[1798891910.608249,"7eec0185-78db-4b76-9fb6-6d7e8a020b3b"],[1798891910.699281,"f718b7a8-c3c1-47cd-8e3c-db15c07eed1c"],[1798891910.745388,"8e0d8bec-48d3-4377-a8a4-4d0f41110e4c"],[1798891910.777319,"4b5cb987-8e8c-494d-997c-efae9e04a4b8"],[1798891910.803,"d33b4a56-06c8-4854-8301-e445d2204a61"],[1798891910.845149,"4ad35738-4f2f-4b32-b6e6-1fdb3bdefebe"],[1798891911.048625,"059a00fd-6bee-4e8d-acda-da61182edf23"],[1798891911.097859,"03ca4233-1f50-49a7-b87d-9ec50d79c54f"],[1798891911.14705,"81c6ca02-d2f2-47f2-983d-56de148e998d"],[1798891911.343686,"a61bd328-4dc9-4146-8529-5c5dd4e3eb31"],[1798891911.470369,"d2823a3c-385b-4ce5-a416-59b4ce072827"],[1798891911.965386,"4831e58d-6a9d-448f-95d9-0d6528887a5a"],[1798891911.995762,"f9c65e9d-4042-44fb-951e-eb1f9bcafbac"],[1798891912.0308,"6575f008-c88c-4195-a4c4-884c04e11906"],[1798891912.053277,"6c60151a-a0e7-4255-b6c4-d5364db071af"],[1798891912.11629,"96d7df1b-c223-4b58-86cd-c1e17aad0159"]],"window":1800.0,"slices":[[9993803,59.0],[9993843,939.0]]}}},"reported-rate":{"streams":{"count":{"recent":[[1798891911.498179,""]],"window":600.0,"slices":[[29981531,1.0]]}}},"reported-novelty":{}},"touches":{"5b2d47b5":[1798891912.053277,"6c60151a-a0e7-4255-b6c4-d5364db071af"],"05853d3b":[1798891910.559026,"f6e48c71-a2ea-48a6-8e61-def074c0f663"],"b8726562":[1798891910.699281,"f718b7a8-c3c1-47cd-8e3c-db15c07eed1c"],"c0fc4323":[1798891910.745388,"8e0d8bec-48d3-4377-a8a4-4d0f41110e4c"],"3103a9ca":[1798891910.777319,"4b5cb987-8e8c-494d-997c-efae9e04a4b8"],"d5c2e1a1":[1798891911.048625,"059a00fd-6bee-4e8d-acda-da61182edf23"],"bcc3423a":[1798891911.097859,"03ca4233-1f50-49a7-b87d-9ec50d79c54f"],"55e2e4eb":[1798891911.14705,"81c6ca02-d2f2-47f2-983d-56de148e998d"],"d99359cf":[1798891911.343686,"a61bd328-4dc9-4146-8529-5c5dd4e3eb31"],"ee63befe":[1798891911.470369,"d2823a3c-385b-4ce5-a416-59b4ce072827"],"996dc500":[1798891911.965386,"4831e58d-6a9d-448f-95d9-0d6528887a5a"],"7d8c83eb":[1798891911.995762,"f9c65e9d-4042-44fb-951e-eb1f9bcafbac"],"a72285e5":[1798891912.0308,"6575f008-c88c-4195-a4c4-884c04e11906"]}}');
INSERT INTO "monitoring_memory" VALUES(2,'fleet','{"format":1,"tracks":{"coordination":{"streams":{"":{"baseline":{"older":{"count":2,"first":1798884710.210585,"last":1798891910.559026}}}}}}}');
INSERT INTO "monitoring_memory" VALUES(3,'agent:other-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798891911.29662,"6ce485ea-ca87-49d9-ac9c-69f76bc1295f"]],"window":600.0,"slices":[[29981531,1.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":1,"first":1798891911.29662,"last":1798891911.29662,"tally":{"fe40f547":1.0,"all":1.0}}},"recent":[[4265669959.0,"6ce485ea-ca87-49d9-ac9c-69f76bc1295f"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798891911.29662,"last":1798891911.29662,"tally":{"all":1.0,"sum":6.8024,"squares":46.272645759999996}}},"recent":[[6.8024,"6ce485ea-ca87-49d9-ac9c-69f76bc1295f"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798891911.29662,"last":1798891911.29662,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":1,"first":1798891911.29662,"last":1798891911.29662,"tally":{"fe40f547":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"window":1800.0,"slices":[[9993843,0.0]]},"bytes":{"recent":[[1798891911.29662,"6ce485ea-ca87-49d9-ac9c-69f76bc1295f"]],"window":1800.0,"slices":[[9993843,53.0]]}}}},"touches":{"d8da3626":[1798891911.29662,"6ce485ea-ca87-49d9-ac9c-69f76bc1295f"]}}');
INSERT INTO "monitoring_memory" VALUES(4,'agent:chat-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798891911.807846,"76d3e632-914e-4018-a884-db23a3f0aefb"],[1798891911.837369,"47f1b5a8-e906-4ee6-99d0-43f7131738e8"],[1798891911.866881,"0d47f688-e08b-4e16-b56a-261a2f7f4933"],[1798891911.893858,"f62b6500-f958-4253-807a-94fadbf2d3f1"],[1798891911.920508,"bc4f440e-0f79-48da-8092-d37111ccca8c"]],"window":600.0,"slices":[[29981531,5.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":5,"first":1798891911.807846,"last":1798891911.920508,"tally":{"dd16b254":1.0,"all":5.0,"aba74d1a":4.0}}},"recent":[[3709252180.0,"76d3e632-914e-4018-a884-db23a3f0aefb"],[2879868186.0,"47f1b5a8-e906-4ee6-99d0-43f7131738e8"],[2879868186.0,"0d47f688-e08b-4e16-b56a-261a2f7f4933"],[2879868186.0,"f62b6500-f958-4253-807a-94fadbf2d3f1"],[2879868186.0,"bc4f440e-0f79-48da-8092-d37111ccca8c"]]}}},"amount":{},"structuring":{},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":5,"first":1798891911.807846,"last":1798891911.920508,"tally":{"dd16b254":1.0,"aba74d1a":4.0}}}}}},"exfiltration":{"streams":{"subjects":{"recent":[[1798891911.807846,"76d3e632-914e-4018-a884-db23a3f0aefb"]],"window":1800.0,"slices":[[9993843,1.0]]},"bytes":{"recent":[[1798891911.807846,"76d3e632-914e-4018-a884-db23a3f0aefb"],[1798891911.837369,"47f1b5a8-e906-4ee6-99d0-43f7131738e8"],[1798891911.866881,"0d47f688-e08b-4e16-b56a-261a2f7f4933"],[1798891911.893858,"f62b6500-f958-4253-807a-94fadbf2d3f1"],[1798891911.920508,"bc4f440e-0f79-48da-8092-d37111ccca8c"]],"window":1800.0,"slices":[[9993843,264.0]]}}}},"touches":{"a4c2c1c9":[1798891911.837369,"47f1b5a8-e906-4ee6-99d0-43f7131738e8"],"9a76b23d":[1798891911.866881,"0d47f688-e08b-4e16-b56a-261a2f7f4933"],"7a15dae0":[1798891911.893858,"f62b6500-f958-4253-807a-94fadbf2d3f1"],"37a1a23e":[1798891911.920508,"bc4f440e-0f79-48da-8092-d37111ccca8c"]}}');
CREATE TABLE "monitoring_progress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "job" varchar(32) NOT NULL UNIQUE, "version" bigint unsigned NOT NULL CHECK ("version" >= 0), "holder" varchar(32) NOT NULL, "held_until" datetime NOT NULL, "started_at" datetime NOT NULL, "state" text NOT NULL);
INSERT INTO "monitoring_progress" VALUES(1,'detectors',1,'1411680bc117c9d14a9b427752801655','2027-01-02 12:11:58.119513','2027-01-02 12:11:52.119513','{"agent:1":63,"agent:3":3,"agent:6":18,"administration":25}');
CREATE TABLE "monitoring_runevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "run" varchar(200) NOT NULL, "type" varchar(64) NOT NULL, "data" text NOT NULL, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "input_tokens" integer unsigned NOT NULL CHECK ("input_tokens" >= 0), "output_tokens" integer unsigned NOT NULL CHECK ("output_tokens" >= 0), "claimed_action" char(32) NULL, "claimed_status" varchar(16) NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_runevent" VALUES(1,'run-1','model.call','{"model":"sample-model","input_tokens":12}','2027-01-02 12:11:51.498179',54,42,12,0,NULL,'',1,NULL);
CREATE TABLE "monitoring_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL UNIQUE, "host" varchar(255) NOT NULL, "pid" integer unsigned NOT NULL CHECK ("pid" >= 0), "concurrency" integer unsigned NOT NULL CHECK ("concurrency" >= 0), "started_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "clock_offset" real NOT NULL, "heard_at" datetime NULL, "is_stalled" bool NOT NULL);
CREATE TABLE "notifications_channel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(8) NOT NULL, "active" bool NOT NULL, "since" datetime NOT NULL, "every_group" bool NOT NULL, "url" varchar(2000) NOT NULL, "slack_channel" varchar(80) NOT NULL, "host" varchar(253) NOT NULL, "port" integer unsigned NOT NULL CHECK ("port" >= 0), "security" varchar(8) NOT NULL, "username" varchar(254) NOT NULL, "sender" varchar(254) NOT NULL, "recipients" text NOT NULL, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "encrypted_signing_secret" BLOB NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "alerts" varchar(4) NOT NULL, "details" bool NOT NULL);
INSERT INTO "notifications_channel" VALUES(1,'sample','slack',0,'2027-01-02 12:11:52.152998',0,'http://127.0.0.1:12002','C0SAMPLE','',587,'starttls','','','',X'65C949F46D3F58CE0D632C299B70093AB544A42BE52E861EC8D7D6B24521263413A3B026F0570ACD32C5E039E0872ED166E3EEACA55CC2C4995C38851A0B24C0C5F00234BD141B779A362ACFA5DD5B7F2A4FB7213F4CF181B6DCE96100FC6C4892E58415DDF8048A324B4A55AC6A276D35156C7B6ABCFDF12F9A437337D1F6EFC87773E3EC03F6E6CEBE949EEA5A034F0376AB0330A9FFA7F9A6E34E924D','0ce436295fb13b5e5b48b04027cd104294b8dabaa747c6814716b6ce2853b972',X'CE00875237D59571289CCFA3044CAE45D0D386B9F33B9C176F627462CCA522D8DB0AA5B5FC57686D59012707BCF1FE55CE2C4689A370F91B52D7F07389',0,NULL,'',1);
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
CREATE TABLE "policies_grant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "when" text NOT NULL, "expires_at" datetime NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_grant_per_tool" UNIQUE ("agent_id", "tool_id"));
INSERT INTO "policies_grant" VALUES(1,'',NULL,'2027-01-02 12:11:49.798326',1,1);
INSERT INTO "policies_grant" VALUES(2,'',NULL,'2027-01-02 12:11:49.798326',1,2);
INSERT INTO "policies_grant" VALUES(3,'',NULL,'2027-01-02 12:11:49.798326',1,3);
INSERT INTO "policies_grant" VALUES(4,'',NULL,'2027-01-02 12:11:49.798326',3,2);
INSERT INTO "policies_grant" VALUES(5,'',NULL,'2027-01-02 12:11:49.851195',1,4);
INSERT INTO "policies_grant" VALUES(6,'',NULL,'2027-01-02 12:11:51.439386',1,7);
INSERT INTO "policies_grant" VALUES(7,'',NULL,'2027-01-02 12:11:51.727790',6,1);
INSERT INTO "policies_grant" VALUES(8,'',NULL,'2027-01-02 12:11:51.727790',6,9);
CREATE TABLE "policies_limit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "per" varchar(8) NOT NULL, "window" varchar(16) NOT NULL, "max_count" bigint unsigned NULL CHECK ("max_count" >= 0), "max_amount" varchar(64) NOT NULL, "currency" varchar(3) NOT NULL, "counts" varchar(16) NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_limit" VALUES(1,'deny',1,0,'','','daily','[]','agent','24h',500,'','','all',NULL,NULL);
CREATE TABLE "policies_listentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "list_name" varchar(64) NOT NULL, "value" text NOT NULL, "salt" varchar(32) NOT NULL, "added_at" datetime NOT NULL, "added_by" varchar(32) NOT NULL, "removed_at" datetime NULL, "removed_by" varchar(32) NOT NULL);
INSERT INTO "policies_listentry" VALUES(1,'payees','ana@mail.example','fb479b5ac71faa0bad77c65a93c265a8','2027-01-02 12:11:51.761689','user:4',NULL,'');
CREATE TABLE "policies_mask" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "source_tool" varchar(64) NOT NULL, "source_path" text NOT NULL, CONSTRAINT "one_mask_per_source" UNIQUE ("tool", "path", "source_tool", "source_path"));
INSERT INTO "policies_mask" VALUES(1,'send_message','args.text','send_message','args.text');
INSERT INTO "policies_mask" VALUES(7,'write_to','args.text','write_to','args.text');
CREATE TABLE "policies_monitor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "response" varchar(16) NOT NULL, "settings" text NOT NULL);
CREATE TABLE "policies_policyversion" ("number" integer unsigned NOT NULL PRIMARY KEY CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "document" text NOT NULL, "source" varchar(16) NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "has_reached_actions" bool DEFAULT 1 NOT NULL);
INSERT INTO "policies_policyversion" VALUES(1,'42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}]},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"}}],"rules":[{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:49.806592',1);
INSERT INTO "policies_policyversion" VALUES(2,'328ad78f13c2644ac50a767a95a74d72989d3a10e1cb28b0b986368f223ab50c','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:49.857478',1);
INSERT INTO "policies_policyversion" VALUES(3,'5f48708f322052eb82093873dc1d95392fe3a0f7149989036d80be353c1256e9','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.402612',1);
INSERT INTO "policies_policyversion" VALUES(4,'edd1ad18094cd57407222959c7f18b2ebc59d8cf8176e91d40c864a829608a82','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.445657',1);
INSERT INTO "policies_policyversion" VALUES(5,'f93464a4def32e25c3682e95304c21950502ac25236e38b4e226a1ad5162a305','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.536523',1);
INSERT INTO "policies_policyversion" VALUES(6,'abaddd29cdb159209f557997b22699f74f22e99cd611fb40c79900a5770609e5','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.579806',1);
INSERT INTO "policies_policyversion" VALUES(7,'b38c8540b7896881f12bbc7e5389cac7926dc40a703663d3e2b2b05054563248','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.643856',1);
INSERT INTO "policies_policyversion" VALUES(8,'7df3781acb43b8966a45a60fdc1100f71f88ad155eec0e98cbcf2518e67f4f31','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.688717',1);
INSERT INTO "policies_policyversion" VALUES(9,'d3a6ed692d758d7923e5fa7cf8823bd6cb6e8daf6f6095c8f9ec22754bc5e854','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"lists":[{"name":"payees","entries":["*@corp.example"],"managers":"finance"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"},"trusted":["body.customer"]},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]},{"name":"write_to","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"],"targets":{"to":["request","record","approved","list:payees"]}}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""},{"outcome":"allow","name":"traced","tools":["write_to"]}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"chat-bot","context":"token","grants":[{"tool":"get_order"},{"tool":"write_to"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 12:11:51.734144',1);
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
CREATE INDEX "policies_limit_escalate_to_id_00d0b76c" ON "policies_limit" ("escalate_to_id");
CREATE INDEX "policies_limit_reviewers_id_39044cec" ON "policies_limit" ("reviewers_id");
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
CREATE INDEX "policies_tool_connector_id_79a84102" ON "policies_tool" ("connector_id");
CREATE UNIQUE INDEX "one_live_entry" ON "policies_listentry" ("value", "list_name") WHERE "removed_at" IS NULL;
CREATE INDEX "entries_of_list" ON "policies_listentry" ("list_name", "value");
CREATE INDEX "policies_valuelist_managers_id_39c2becc" ON "policies_valuelist" ("managers_id");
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',77);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('agents_halt',1);
INSERT INTO "sqlite_sequence" VALUES('agents_agent',6);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',65);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',260);
INSERT INTO "sqlite_sequence" VALUES('auth_group',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user',6);
INSERT INTO "sqlite_sequence" VALUES('policies_tier',11);
INSERT INTO "sqlite_sequence" VALUES('approvals_revision',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_viewer',0);
INSERT INTO "sqlite_sequence" VALUES('approvals_rereading',0);
INSERT INTO "sqlite_sequence" VALUES('connectors_connector',2);
INSERT INTO "sqlite_sequence" VALUES('connectors_breaker',1);
INSERT INTO "sqlite_sequence" VALUES('mfa_authenticator',2);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel',2);
INSERT INTO "sqlite_sequence" VALUES('policies_tool',9);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialapp',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialtoken',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialaccount',0);
INSERT INTO "sqlite_sequence" VALUES('core_keyrecord',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',6);
INSERT INTO "sqlite_sequence" VALUES('audit_event',115);
INSERT INTO "sqlite_sequence" VALUES('policies_fileitem',17);
INSERT INTO "sqlite_sequence" VALUES('policies_rule',3);
INSERT INTO "sqlite_sequence" VALUES('policies_grant',8);
INSERT INTO "sqlite_sequence" VALUES('connectors_credential',1);
INSERT INTO "sqlite_sequence" VALUES('policies_limit',1);
INSERT INTO "sqlite_sequence" VALUES('policies_mask',11);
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
INSERT INTO "sqlite_sequence" VALUES('approvals_note',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_progress',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_memory',4);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alertitem',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert_agents',1);
INSERT INTO "sqlite_sequence" VALUES('agents_modechange',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel_groups',1);
COMMIT;
