BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "agents_agent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "zone" varchar(64) NOT NULL, "context" varchar(8) NOT NULL, "mode" varchar(16) NOT NULL, "active" bool NOT NULL, "created_at" datetime NOT NULL, "rate_started" real NOT NULL, "rate_used" integer unsigned NOT NULL CHECK ("rate_used" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "bytes_fetched" bigint unsigned NOT NULL CHECK ("bytes_fetched" >= 0), "bytes_sent" bigint unsigned NOT NULL CHECK ("bytes_sent" >= 0), "bytes_started" real NOT NULL);
INSERT INTO "agents_agent" VALUES(1,'bot','','default','agent','normal',1,'2027-01-02 08:54:36.361258',1.79888007746607398989e+09,22,3,0,1249,1.79888007746607398989e+09);
INSERT INTO "agents_agent" VALUES(2,'new-bot','','default','agent','normal',1,'2027-01-02 08:54:36.361310',0.0,0,NULL,0,0,0.0);
INSERT INTO "agents_agent" VALUES(3,'other-bot','','default','agent','supervised',1,'2027-01-02 08:54:36.361341',1.79888007892303204539e+09,1,NULL,0,48,1.79888007892303204539e+09);
CREATE TABLE "agents_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "scope" varchar(8) NOT NULL, "name" varchar(64) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "lifted_at" datetime NULL, "lift_reason" text NOT NULL, "lifted_by" varchar(32) NOT NULL);
INSERT INTO "agents_halt" VALUES(1,'agent','other-bot','A sample halt.','cli','2027-01-02 08:54:39.630119',NULL,'','');
CREATE TABLE "agents_key" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(24) NOT NULL UNIQUE, "hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "last_used_at" datetime NULL, "expires_at" datetime NULL, "revoked_at" datetime NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "suspended_at" datetime NULL);
INSERT INTO "agents_key" VALUES(1,'skey_3f485f214a','dacb881dbd4d279a230dc951eecb9fb6dcdb8b1221c49196ad2c8b58acfdd236','2027-01-02 08:54:36.468469','2027-01-02 08:54:37.453644',NULL,NULL,1,NULL);
INSERT INTO "agents_key" VALUES(2,'skey_b9d7de1678','9284c5d852fa6b9bdd95827f2639cabcee9e41f9484daf9c0dac2b5bac0c2480','2027-01-02 08:54:36.472845','2027-01-02 08:54:38.914403',NULL,NULL,3,NULL);
INSERT INTO "agents_key" VALUES(3,'skey_954f6515e2','7b11ac3456d2d3b6078e939228748e7e4f3c8c8c9fde2e85e3398d2c717e6a52','2027-01-02 08:54:39.619228',NULL,NULL,'2027-01-02 08:54:39.623373',2,NULL);
CREATE TABLE "agents_modechange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_modechange" VALUES(1,'supervised','A sample supervision.','cli','2027-01-02 08:54:39.611728',3);
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hash" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "arguments" text NOT NULL, "run" text NOT NULL, "max_uses" integer unsigned NULL CHECK ("max_uses" >= 0), "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "kept_at" datetime NULL, "uses" integer unsigned NULL CHECK ("uses" >= 0));
INSERT INTO "agents_token" VALUES(1,'8ccc4b6ba33735380d01b75df364db624a7949fb39f24a420ce78493af1e9063','["refund"]','{}','',3,'2027-01-02 08:54:38.679665','2027-01-02 09:04:38.679665',1,NULL,1);
CREATE TABLE "agents_zone" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "accepts_from" text NOT NULL);
CREATE TABLE "approvals_action" ("id" char(32) NOT NULL PRIMARY KEY, "zone" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "effect" varchar(8) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "first_fingerprint" varchar(64) NULL, "facts" text NOT NULL, "reason" text NOT NULL, "run" varchar(200) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "definition" varchar(64) NOT NULL, "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "idempotency_key" varchar(255) NOT NULL, "request_digest" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "trace" text NOT NULL, "judged_at" datetime NULL, "supervised" bool NOT NULL, "requirements" text NOT NULL, "reviewed" bool NOT NULL, "delay" bigint NOT NULL, "status" varchar(16) NOT NULL, "reasons" text NOT NULL, "comment" text NOT NULL, "expires_at" datetime NOT NULL, "updated_at" datetime NOT NULL, "ended_at" datetime NULL, "denied_at" datetime NULL, "lifted_at" datetime NULL, "decided_at" datetime NULL, "needs_attention" bool NOT NULL, "counted_at" datetime NULL, "wake_at" datetime NULL, "due_at" datetime NULL, "fetch_claim" char(32) NULL, "fetches" smallint unsigned NOT NULL CHECK ("fetches" >= 0), "fact_report" text NOT NULL, "claim" char(32) NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "last_attempt_at" datetime NULL, "may_have_run" bool NOT NULL, "first_sent_at" datetime NULL, "result" text NULL, "error" text NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED, "held_by" varchar(64) NULL, "looks" smallint unsigned NOT NULL CHECK ("looks" >= 0), "whole_result" text NULL, "erased_at" datetime NULL, "receipt" varchar(255) NULL, "step" varchar(8) NULL, "subject_key" varchar(320) NOT NULL, "retry_of_id" char(32) NULL UNIQUE REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "loose_fingerprint" varchar(64) NULL, "first_loose_fingerprint" varchar(64) NULL, "has_large_arguments" bool NULL);
INSERT INTO "approvals_action" VALUES('4202cda0659143eea66a32027d9ab80c','default','send_message','write','{"to":"a@example.com","text":"Nobody will decide this."}','02b4dd4f62291792f41115bedd8b8cbc7fb82a535ef74322772e918296518d03',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'a466068bd43a4105c1386da672179e4073db13db52b7d8760fe1ad145b942cc4','2b89b54c7fe87f91a98f4cdb0177bd29','f4c4ac6f6d00c7d112b35963c5220da2afb9de3a25d119f127847f461e327158','','','2027-01-02 06:54:37.047198','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 06:54:37.047198',0,'[{"group":"reviewers","approvals":1}]',1,0,'expired','[{"code":"expired","message":"Nobody decided it in time."}]','','2027-01-02 07:54:37.047198','2027-01-02 08:54:37.413126','2027-01-02 08:54:37.413126',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"expired","message":"Nobody decided it in time."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('0079310c33a0481ea34e6ac51e0e6c93','default','refund','write','{"customer_id":"c-1","amount":500,"notify":true}','164059462e7f0505250de3eade330be3338785183c4e8acbf2c6d8e20152924d',NULL,'{}','Zoë said "non" \ 	
\N   %s 𝄞 ','run-1','["Refund ","USD 5.00"," to ","c-1",""]',500,'USD','customer','c-1',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','ab5ba83b524232c054c5b8d2dfb49513','aa2f9cf3f448b543931ab0705b77fd362c228cf4bc9c17ae3afebc94fcf1b894','first','2cbc33ff2661cb0c8c71653cfca628f1de2a100845184142c4a3dcaff2aed651','2027-01-02 08:54:37.466632','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 5.00, is in the band up to USD 100.00.","figures":{"total":500,"currency":"USD"}}]','2027-01-02 08:54:37.466632',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 08:54:37.466632','2027-01-02 08:54:37.540829','2027-01-02 08:54:37.540829',NULL,NULL,NULL,0,'2027-01-02 08:54:37.477112',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:37.477112',0,'2027-01-02 08:54:37.477112','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c1',NULL,'bff3cac74e91a99786daf01bfcca728beb205e8a0bdb85979f00fe30165b8e0a',NULL,0);
INSERT INTO "approvals_action" VALUES('62132da6f7924bdfbf6944ab146d220d','default','send_message','write','{"to":"a@example.com","extra":{"z":9007199254740991,"a":[0.1,1e-07,null],"":"Zoë said \"non\" \\ \t\r\n\\N   %s 𝄞 "}}','546560e665eec7c62b6c6f1df137b27510d4e99f80aacc2cc6e944ad742aa3f3',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'a466068bd43a4105c1386da672179e4073db13db52b7d8760fe1ad145b942cc4','e932a66a69a8b04109d7ddadad99e5b9','20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e','','','2027-01-02 08:54:37.613142','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 08:54:37.613142',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 09:54:37.684311','2027-01-02 08:54:37.781857','2027-01-02 08:54:37.781857',NULL,NULL,'2027-01-02 08:54:37.684311',0,'2027-01-02 08:54:37.767671',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:37.767671',0,'2027-01-02 08:54:37.767671','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('69196712087749a6acee0ae9d728b567','default','refund','write','{"customer_id":"c-2","amount":40000,"notify":true}','c4d051b13216f37c5196f2386f7767c9d51e165fe4dcb15226f28f0cf41e74a3','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','{}','','','["Refund ","USD 400.00"," to ","c-2",""]',40000,'USD','customer','c-2',2,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','ea9081f011285d5ed0e45882123a4707','03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6','','','2027-01-02 08:54:37.820529','[{"code":"tier","outcome":"review","explanation":"The amount, USD 400.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":40000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 08:54:37.820529',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2036-12-30 08:54:37.850071','2027-01-02 08:54:37.881028','2027-01-02 08:54:37.881028',NULL,NULL,'2027-01-02 08:54:37.850071',0,'2027-01-02 08:54:37.868223',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:37.868223',0,'2027-01-02 08:54:37.868223','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c2',NULL,'42b851dc72489939916ccd875835704599ee15df79eb9f4d82cb3738d80f0efa','70e1af055c12ee8fb7145783f2dd91bc074f1bbcdacb1aa5473c075dd8c2be8d',0);
INSERT INTO "approvals_action" VALUES('e73ba01919dc4e30b5ea4e7bef890dda','default','refund','write','{"customer_id":"c-3","amount":46000,"notify":true}','63dd0fa219dd850c724003e6cc2900ebc9acf8ec8f04f5d8127d18e45dde4d1b',NULL,'{}','','','["Refund ","USD 460.00"," to ","c-3",""]',46000,'USD','customer','c-3',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','a655444b7374b747d657ff640be6bec7','1ce309d6abd57489f27724b003a19f4ae086ccfb24eafc2476e09b2d7f5f79f8','','','2027-01-02 08:54:37.916936','[{"code":"tier","outcome":"review","explanation":"The amount, USD 460.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":46000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 08:54:37.916936',0,'[{"group":"reviewers","approvals":1}]',1,0,'denied','[{"code":"denied","message":"A reviewer denied it. Sending it again will not help."}]','Not owed.','2036-12-30 08:54:37.916936','2027-01-02 08:54:37.932752','2027-01-02 08:54:37.932752','2027-01-02 08:54:37.932752',NULL,'2027-01-02 08:54:37.932752',0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c3',NULL,'2d6ba2cef17d76cf0b4b062c5b812e14641a6c7dfbe138a45f3f9422933bb090',NULL,0);
INSERT INTO "approvals_action" VALUES('9bb70ca6ff64466791dd564f0973cf83','default','refund','write','{"customer_id":"c-4","amount":600,"notify":true}','1ea3bfca245b37eb327e6cd11046c0d8390f56ffde013cdfc4f7143953983bfe',NULL,'{}','','','["Refund ","USD 6.00"," to ","c-4",""]',600,'USD','customer','c-4',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','d9fb9c5564fae69bda126878b4b7fc5a','b8d966b0e059ead0aede8b17258dcdd13318209f48a2fac9bb940ca2bc83adb1','','','2027-01-02 08:54:37.989052','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 6.00, is in the band up to USD 100.00.","figures":{"total":600,"currency":"USD"}}]','2027-01-02 08:54:37.989052',0,'[]',0,0,'failed','[{"code":"receiver-error","message":"The receiver answered 422."}]','','2036-12-30 08:54:37.989052','2027-01-02 08:54:38.014933','2027-01-02 08:54:38.014933',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.001821',0,'2027-01-02 08:54:38.001821','{"status":422,"body":{"error":"No such customer."}}','{"code":"receiver-error","message":"The receiver answered 422."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c4',NULL,'0b2a58b346f64d14a982e3dbe5f884c3e4c82e5a9ce0c702074825b590ea1c42',NULL,0);
INSERT INTO "approvals_action" VALUES('bd3c0019c6bf42648cf56ff9c7b9d153','default','send_message','write','{"to":"a@example.com","text":"The reply to this is lost."}','2e8381c038eeb6cc5c2e2daa524c220fed153c1d68febfbe1c94d637aa7d902f',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'a466068bd43a4105c1386da672179e4073db13db52b7d8760fe1ad145b942cc4','df00b9bb95b48eb09fd5f78ef118c000','fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb','','','2027-01-02 08:54:38.060734','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 08:54:38.060734',0,'[{"group":"reviewers","approvals":1}]',1,0,'unknown','[{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}]','','2027-01-02 09:54:38.082701','2027-01-02 08:54:38.124087','2027-01-02 08:54:38.124087',NULL,NULL,'2027-01-02 08:54:38.082701',1,'2027-01-02 08:54:38.103300',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.103300',1,'2027-01-02 08:54:38.103300',NULL,'{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('f829f650cae24c97bec24ede36799317','default','send_message','write','{"to":"a@example.com","text":"This is settled."}','cdbe7e21dad95d64f6f01575c4addb41974a86c0910732875b9932cb4a5544d4',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'a466068bd43a4105c1386da672179e4073db13db52b7d8760fe1ad145b942cc4','356e31d6c718b15f652806cc07cbe98b','774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f','','','2027-01-02 08:54:38.182812','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 08:54:38.182812',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"settled","message":"A person checked: it took effect."}]','','2027-01-02 09:54:38.203157','2027-01-02 08:54:38.264065','2027-01-02 08:54:38.246375',NULL,NULL,'2027-01-02 08:54:38.203157',0,'2027-01-02 08:54:38.223654',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.223654',1,'2027-01-02 08:54:38.223654',NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('fc300f61ed174bcbb1274fc0801e3074','default','refund','write','{"customer_id":"c-5","amount":47000,"notify":true}','af26bcfef30a995934c112e5bfa755a6f25e39e5c9674bd7c67cd21852f4237c',NULL,'{}','','','["Refund ","USD 470.00"," to ","c-5",""]',47000,'USD','customer','c-5',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','0e0dbd5ff822ad81ffa27b2a3d0ab75f','a7ff7d7531013141b666f2336c1e2b0859cae57a39f5460ae60241b02a61a208','','','2027-01-02 08:54:38.518281','[{"code":"tier","outcome":"review","explanation":"The amount, USD 470.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":47000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 08:54:38.518281',0,'[{"group":"reviewers","approvals":1}]',1,0,'cancelled','[{"code":"cancelled","message":"The agent cancelled it."}]','','2036-12-30 08:54:38.518281','2027-01-02 08:54:38.566893','2027-01-02 08:54:38.566893',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"cancelled","message":"The agent cancelled it."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c5',NULL,'d5305314ed9e8a2a8d4f03633df5148123d4418b6b95875c87a975fc23ff3a06',NULL,0);
INSERT INTO "approvals_action" VALUES('e877b75696854d438d5653aa0503e259','default','cancel_order','write','{"order_id":"o-1"}','b2e6b3b235487eb169efcf4e0890acb607c81902b5d05fbed13dd46d04caa82e',NULL,'{"order":{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}}','','','["Cancel ","o-1"," of ","c-9",", worth ","USD 12.50",""]',1250,'USD','customer','c-9',1,'c721d4dbc14655e006c0d9529550f8725c35968409f6728213a8c4c1d0702324','23820fb27530fdbf66c47f6d78d4d1af','99428ef1a38e6f0594aee407119a9c103aa59afabe58e05ed391c73590717e85','','','2027-01-02 08:54:38.597259','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 12.50, is in the band up to USD 100.00.","figures":{"total":1250,"currency":"USD"}}]','2027-01-02 08:54:38.621744',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2027-01-02 09:54:38.621744','2027-01-02 08:54:38.659339','2027-01-02 08:54:38.659339',NULL,NULL,NULL,0,'2027-01-02 08:54:38.645379',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.645379',0,'2027-01-02 08:54:38.645379','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c9',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('ca146f4690a44d95944a71277502400a','default','refund','write','{"customer_id":"c-6","amount":700,"notify":true}','54aa360d2c8380ff284691f88596fed2200c2eef7c12f391eb08f9f6fed32f50',NULL,'{}','','','["Refund ","USD 7.00"," to ","c-6",""]',700,'USD','customer','c-6',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','1b34e1c4ba527dac64c83a48c9fc4a04','414dda7908ee6512882185808e4635fa05f15ce2eb37ce21f2a23ffb6d0dea5c','','','2027-01-02 08:54:38.700659','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 7.00, is in the band up to USD 100.00.","figures":{"total":700,"currency":"USD"}}]','2027-01-02 08:54:38.700659',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 08:54:38.700659','2027-01-02 08:54:38.710149','2027-01-02 08:54:38.710149',NULL,NULL,NULL,0,'2027-01-02 08:54:38.705868',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.705868',0,'2027-01-02 08:54:38.705868','{"status":200,"body":{"ok":true}}',NULL,1,1,2,1,NULL,0,NULL,NULL,NULL,NULL,'customer:c6',NULL,'34573fe279d7497b3a8b14c1afad02693f8ca573e96f7052c2ef219f7b4ee6ad',NULL,0);
INSERT INTO "approvals_action" VALUES('94834fb300414281a89ce2ec7679e885','default','refund','write','{}','',NULL,'{}','','','["Erased action"]',800,'USD','customer','',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','','9609f447b7d69aef946ba4eb7c8ab428b21c7c2d481244523e0a309e6dd4dec7','','','2027-01-02 08:54:38.781373','[]','2027-01-02 08:54:38.781373',0,'[]',0,0,'succeeded','[{"code":"erased","message":"Its content was erased. Its status still says what became of it."}]','','2036-12-30 08:54:38.781373','2027-01-02 08:54:38.790884','2027-01-02 08:54:38.790884',NULL,NULL,NULL,0,'2027-01-02 08:54:38.786576',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.786576',0,'2027-01-02 08:54:38.786576',NULL,NULL,1,1,2,NULL,NULL,0,NULL,'2027-01-02 08:54:38.832398',NULL,NULL,'',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('66b3531b905c40fa88485629880bd2f8','default','refund','write','{"customer_id":"c-7","amount":900,"notify":true}','2e82c48e517d6e79d8bb202b9044e6cff9ae7ae8fa0a21ab2adaadf196476fd7',NULL,'{}','','','["Refund ","USD 9.00"," to ","c-7",""]',900,'USD','customer','c-7',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','22cd498df04ddab30d21798f761c69ca','21e0593a59236a24a8380ab86a78477ca2293cae523428368bd107207cc166ed','','','2027-01-02 08:54:38.923192','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 9.00, is in the band up to USD 100.00.","figures":{"total":900,"currency":"USD"}}]','2027-01-02 08:54:38.923192',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-30 08:54:38.923192','2027-01-02 08:54:38.950236','2027-01-02 08:54:38.950236',NULL,NULL,NULL,0,'2027-01-02 08:54:38.933017',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:38.933017',0,'2027-01-02 08:54:38.933017','{"status":200,"body":{"ok":true}}',NULL,3,2,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c7',NULL,'6fda8d3fdc333931dd8893c73e88f23b506011659aba8721c92e553de1807497',NULL,0);
INSERT INTO "approvals_action" VALUES('f57033dfc22247d8b5742b78b147ea20','default','refund','write','{"customer_id":"c-10","amount":1000,"notify":true}','1764131f5b141e583151f528e6b1180ec8ae2b4bd09b1ac3775e6642b416595c',NULL,'{}','','','["Refund ","USD 10.00"," to ","c-10",""]',1000,'USD','customer','c-10',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','b028988f519b34ed4ca5265cbd4d1766','aeea2e6ea961c40683788728d24f898f3dadd52d080e00f87984db8bbd74fe25','','','2027-01-02 08:54:39.031931','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 10.00, is in the band up to USD 100.00.","figures":{"total":1000,"currency":"USD"}}]','2027-01-02 08:54:39.031931',0,'[]',0,0,'failed','[{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}]','It bounced.','2036-12-30 08:54:39.031931','2027-01-02 08:54:39.061050','2027-01-02 08:54:39.050880',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-02 08:54:39.042845',0,'2027-01-02 08:54:39.042845','{"status":200,"body":{"ok":true}}','{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c10',NULL,'b1d10f7f5206fd2966cbaee9ca3bd8ba10bdcfa08bce0bc193f1243daa6320e8',NULL,0);
INSERT INTO "approvals_action" VALUES('cb915f2cc0394de0bd327c6d1496f3af','default','pay','write','{"customer_id":"C.011","amount":1100,"notify":true}','b5481492a9b8f34f44cc23e9de1930ba25a094ea267b65dcefd6b11c31014db7',NULL,'{}','','','["Refund ","USD 11.00"," to ","C.011",""]',1100,'USD','customer','c.011',1,'5d9e9a371c2dd4c67e7adfe800eabdc135d7761e33eb82961f6898c18f22ed45','21cf2f13073c2898936fdacfbe716290','3aea8d246151849ac716d801fe3f88181c861c9e17e18c751dc76ee91a7b3a7b','','','2027-01-02 08:54:39.235565','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 11.00, is in the band up to USD 100.00.","figures":{"total":1100,"currency":"USD"}}]','2027-01-02 08:54:39.235565',0,'[]',0,0,'running','[{"code":"awaiting-receiver","message":"The receiver has it, and has not yet said whether it went through."}]','','2036-12-30 08:54:39.247423','2027-01-02 08:54:39.247423',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 08:54:39.247423','2035-03-21 08:54:39.247423',NULL,0,'{}',NULL,1,'2027-01-02 08:54:39.240513',1,'2027-01-02 08:54:39.240513','{"status":201,"body":{"id":"re_sample","status":"PROCESSING"}}',NULL,1,1,4,NULL,NULL,0,NULL,NULL,'re_sample','confirm','customer:c11',NULL,'752b55b60b696a40a4422596c0423b677afa743c9b485dd506dd4b52f4c9e1b5',NULL,0);
INSERT INTO "approvals_action" VALUES('3c7eb731bdf642409f855e032d51bbf8','default','refund','write','{"customer_id":"c-8","amount":48000,"notify":true}','f119fdb57a2d7cef4ed21ca10f0092bb031b080f98bd90adc105aed830ff71c8',NULL,'{}','Broken on arrival.','','["Refund ","USD 480.00"," to ","c-8",""]',48000,'USD','customer','c-8',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','9b95dd5b60fb120148a371d6af7db3d5','52c08ae3590b47d340baba66db55a75b58797a2c11b2f7b7b15ca50c7701f733','','','2027-01-02 08:54:39.300278','[{"code":"tier","outcome":"review","explanation":"The amount, USD 480.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":48000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-02 08:54:39.300278',0,'[{"group":"reviewers","approvals":1}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 08:54:39.300278','2027-01-02 08:54:39.300278',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 08:54:39.300278',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c8',NULL,'e3b94a5797c74fe6c7f897a47656865b74b508025eefca7c736da6cdbcc9b574',NULL,0);
INSERT INTO "approvals_action" VALUES('15a0dacd623d453393fa93bef4b62452','default','refund','write','{"customer_id":"c-half","amount":500000,"notify":true}','2c267e330be408a07e49bc6e3ad2cc729723d87bc83d26ebd9d8ee837f30a07c',NULL,'{}','','','["Refund ","USD 5,000.00"," to ","c-half",""]',500000,'USD','customer','c-half',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','913b8925b26945fbd78f9b40dca8bcdd','d67397280d1f6df7ce06141836461bc72419fbc2142b7c891dd073a8aaab14fd','','','2027-01-02 08:54:39.334437','[{"code":"tier","outcome":"review","explanation":"The amount, USD 5,000.00, is in the band above USD 1,000.00 and up to USD 10,000.00.","figures":{"total":500000,"currency":"USD"},"group":"finance","approvals":2}]','2027-01-02 08:54:39.334437',0,'[{"group":"finance","approvals":2}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-30 08:54:39.334437','2027-01-02 08:54:39.361747',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-30 08:54:39.334437',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:chalf',NULL,'76284b1615a6ee68cbe2185a95a80037cdebb463d662e1e49fe40391d7c4e8f9',NULL,0);
INSERT INTO "approvals_action" VALUES('1e842b2704174ba39b261f2530bbac22','default','refund','write','{"customer_id":"c-slow","amount":300,"notify":true}','3811cfb8f9a5e9b3cda81649909c3194ae46891c3f68c466837ba771a33a50b9',NULL,'{}','','','["Refund ","USD 3.00"," to ","c-slow",""]',300,'USD','customer','c-slow',1,'1b352ebe6093fe0839609a466f9c651d5c07279e540e40e5283fae2ccc3697aa','9b48b562a820a4e1441ad9a88d12c4b0','eab16df12c89842abbff613f2435b368eca6d6d32fb45b23e1078d9d2d2c7b36','','','2027-01-02 08:54:39.404978','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 3.00, is in the band up to USD 100.00.","figures":{"total":300,"currency":"USD"}},{"code":"rule","outcome":"allow","explanation":"Rule cool matches.","name":"cool"}]','2027-01-02 08:54:39.404978',0,'[]',0,259200000000000,'approved','[{"code":"tier","message":"Allowed by policy."},{"code":"rule","message":"Allowed by policy."}]','','2045-03-18 08:54:39.404978','2027-01-02 08:54:39.404978',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2045-03-18 08:54:39.404978','2035-03-21 08:54:39.404978',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','customer:cslow',NULL,'10d3c5905453cf1dbb5dfc1b498c0c5cd49ad4d9ad10db9c72573bae26f79484',NULL,0);
INSERT INTO "approvals_action" VALUES('90d32878da64413fa191c8d8c4de1bb8','default','send_message','write','{"to":"a@example.com","text":"Its worker died."}','a601025be226262c2763fd26a276f1124c6ae2482ed92bfddae7de956f4db000',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'a466068bd43a4105c1386da672179e4073db13db52b7d8760fe1ad145b942cc4','5333401bfa21c747f7cc404f6eec50b7','55a4d20665df13c9c406ca4dd846d7d146990ef2b1df084970928a05136c9935','','','2027-01-02 08:54:39.450785','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-02 08:54:39.450785',0,'[{"group":"reviewers","approvals":1}]',1,0,'running','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-02 09:54:39.463512','2027-01-02 08:54:39.478040',NULL,NULL,NULL,'2027-01-02 08:54:39.463512',0,'9000-01-01 00:00:00','2027-01-02 08:55:19.478040','2027-01-02 08:54:39.463512',NULL,0,'{}','05e684dc16da480f8d734d0e9f0bf7d8',1,'2027-01-02 08:54:39.478040',0,'2027-01-02 08:54:39.478040',NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
INSERT INTO "approvals_action" VALUES('3f8f39f89e164cc785ac1e6fbd63a7cd','default','cancel_order','write','{"order_id":"o-2"}','85c3cb24768a36a172e71c73a609bcd3a38ea58191c9dac94b1bc23ac6b5741f',NULL,'{}','','','["Cancel ","o-2"," of ","…",", worth ","…",""]',NULL,'','','',1,'c721d4dbc14655e006c0d9529550f8725c35968409f6728213a8c4c1d0702324','f8717830d9024776df746a53a618dd65','017affdaf8925d2d41f6f1ba9c4d11fdf449283ee75409936f3b96e6e707178d','','','2027-01-02 08:54:39.507051','[]',NULL,0,'[]',0,0,'checking','[{"code":"checking","message":"It is being checked. Wait for it."}]','','2027-01-02 09:54:39.507051','2027-01-02 08:54:39.507051',NULL,NULL,NULL,NULL,0,NULL,'2027-01-02 09:54:39.507051','2027-01-02 08:54:39.507051',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'facts','',NULL,NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('e5eea6c045254e6c8e0278dcbb07f592','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'3c8949fb3754f1557d28b5e898d634e21d23835474889fb1105f817285b42582','69bd7a0b82edc4640c1125f004970bc2','be193361b73d0f552e71c9b0dc464da813f051efde2900170e34addcbf1e0799','','','2027-01-02 08:54:39.554577','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-02 08:54:39.554577',0,'[]',0,0,'approved','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-03 08:54:39.554577','2027-01-02 08:54:39.554577',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2027-01-03 08:54:39.554577','2027-01-02 08:54:39.554577',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL,0);
CREATE TABLE "approvals_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_note" VALUES(1,'A sample note.','2027-01-02 08:54:39.314076','3c7eb731bdf642409f855e032d51bbf8',1);
CREATE TABLE "approvals_rereading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "first_at" datetime NOT NULL, "last_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_review" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "decision" varchar(8) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "digest" varchar(64) NOT NULL, "groups" text NOT NULL, "comment" text NOT NULL, "reading_ms" integer unsigned NULL CHECK ("reading_ms" >= 0), "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewer_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_review" VALUES(1,'approve',1,'20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e','["reviewers"]','',NULL,'2027-01-02 08:54:37.684311','62132da6f7924bdfbf6944ab146d220d',1);
INSERT INTO "approvals_review" VALUES(2,'approve',2,'03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6','["reviewers"]','',NULL,'2027-01-02 08:54:37.850071','69196712087749a6acee0ae9d728b567',1);
INSERT INTO "approvals_review" VALUES(3,'deny',1,'1ce309d6abd57489f27724b003a19f4ae086ccfb24eafc2476e09b2d7f5f79f8','["reviewers"]','Not owed.',NULL,'2027-01-02 08:54:37.932752','e73ba01919dc4e30b5ea4e7bef890dda',1);
INSERT INTO "approvals_review" VALUES(4,'approve',1,'fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb','["reviewers"]','',NULL,'2027-01-02 08:54:38.082701','bd3c0019c6bf42648cf56ff9c7b9d153',1);
INSERT INTO "approvals_review" VALUES(5,'approve',1,'774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f','["reviewers"]','',NULL,'2027-01-02 08:54:38.203157','f829f650cae24c97bec24ede36799317',1);
INSERT INTO "approvals_review" VALUES(6,'approve',1,'d67397280d1f6df7ce06141836461bc72419fbc2142b7c891dd073a8aaab14fd','["finance"]','',NULL,'2027-01-02 08:54:39.361747','15a0dacd623d453393fa93bef4b62452',4);
INSERT INTO "approvals_review" VALUES(7,'approve',1,'55a4d20665df13c9c406ca4dd846d7d146990ef2b1df084970928a05136c9935','["reviewers"]','',NULL,'2027-01-02 08:54:39.463512','90d32878da64413fa191c8d8c4de1bb8',1);
CREATE TABLE "approvals_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "requirements" text NOT NULL, "delay" bigint NOT NULL, "replaced_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "editor_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision_per_number" UNIQUE ("action_id", "number"));
INSERT INTO "approvals_revision" VALUES(1,1,'2fdfcf2eb548b1aeb2f1b7019a428e76fb4394e5aa09074ba5746fd4cbd31025','{"customer_id":"c-2","amount":45000,"notify":true}','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','["Refund ","USD 450.00"," to ","c-2",""]',45000,'USD','customer','c-2','[{"group":"reviewers","approvals":1}]',0,'2027-01-02 08:54:37.850071','69196712087749a6acee0ae9d728b567',1,2);
CREATE TABLE "approvals_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action_id" char(32) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "text" text NOT NULL);
INSERT INTO "approvals_searchentry" VALUES(1,'4202cda0659143eea66a32027d9ab80c','2027-01-02 06:54:37.047198','
OMKMWXUKQPTLONYYUQQUNMKMRXTUVSKW
bot
send_message
write to
a@example.com
nobody will decide this.
');
INSERT INTO "approvals_searchentry" VALUES(2,'0079310c33a0481ea34e6ac51e0e6c93','2027-01-02 08:54:37.466632','
KKRTNLKWNNUKOSLYUNOYQUWPLYKYQWTN
F.AA
FAA
bot
refund
c-1
run-1
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(3,'62132da6f7924bdfbf6944ab146d220d','2027-01-02 08:54:37.613142','
QMLNMXUQZRTMOVXZVZQTOOUVLOQXMMKX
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
INSERT INTO "approvals_searchentry" VALUES(5,'69196712087749a6acee0ae9d728b567','2027-01-02 08:54:37.820529','
QTLTQRLMKSRROTUQUWYYKUYTXRMSVPQR
EAA.AA
EAAAA
bot
refund
c-2
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(7,'e73ba01919dc4e30b5ea4e7bef890dda','2027-01-02 08:54:37.916936','
YRNVUKLTLTXWOYNKVPYUOYRVYZSTKXXU
EGA.AA
EGAAA
bot
refund
c-3
usd
to
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(9,'9bb70ca6ff64466791dd564f0973cf83','2027-01-02 08:54:37.989052','
TVVRKWUQZZQOOQQRTLXXPQOZKTRNWZSN
G.AA
GAA
bot
refund
c-4
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(10,'bd3c0019c6bf42648cf56ff9c7b9d153','2027-01-02 08:54:38.060734','
VXNWKKLTWQVZOMQOSWZPQZZTWRVTXLPN
bot
send_message
write to
a@example.com
the reply to this is lost.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(12,'f829f650cae24c97bec24ede36799317','2027-01-02 08:54:38.182812','
ZSMTZQPKWUYMOWTRVYWMOYXYNQRTTNLR
bot
send_message
write to
a@example.com
this is settled.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(14,'fc300f61ed174bcbb1274fc0801e3074','2027-01-02 08:54:38.518281','
ZWNKKZQLYXLROVWVVLMROZWKSKLYNKRO
EHA.AA
EHAAA
bot
refund
c-5
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(15,'e877b75696854d438d5653aa0503e259','2027-01-02 08:54:38.597259','
YSRRVRPQTQSPOXONSXPQPNUUKPKNYMPT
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
INSERT INTO "approvals_searchentry" VALUES(17,'ca146f4690a44d95944a71277502400a','2027-01-02 08:54:38.700659','
WULOQZOQTKUOOXTPTOOURLMRRPKMOKKU
H.AA
HAA
bot
refund
c-6
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(18,'94834fb300414281a89ce2ec7679e885','2027-01-02 08:54:38.781373','
TOSNOZVNKKOLOMSLUSTWYMYWRQRTYSSP
I.AA
bot
refund
usd
erased action
');
INSERT INTO "approvals_searchentry" VALUES(20,'66b3531b905c40fa88485629880bd2f8','2027-01-02 08:54:38.923192','
QQVNPNLVTKPWOKZUSSOSPQMTSSKVXMZS
J.AA
JAA
other-bot
refund
c-7
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(21,'f57033dfc22247d8b5742b78b147ea20','2027-01-02 08:54:39.031931','
ZPRKNNXZWMMMORXSVPROMVRSVLORYUMK
BA.AA
BAAA
bot
refund
c-10
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(22,'cb915f2cc0394de0bd327c6d1496f3af','2027-01-02 08:54:39.235565','
WVTLPZMWWKNTOXYKVXNMRWQXLOTQZNUZ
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
INSERT INTO "approvals_searchentry" VALUES(24,'3c7eb731bdf642409f855e032d51bbf8','2027-01-02 08:54:39.300278','
NWRYVRNLVXZQOMOKTZSPPYKNMXPLVVZS
EIA.AA
EIAAA
bot
refund
c-8
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(25,'15a0dacd623d453393fa93bef4b62452','2027-01-02 08:54:39.334437','
LPUKXUWXQMNXOPNNTNZUTNVYZOVQMOPM
FAAA.AA
FAAAAA
bot
refund
c-half
usd
to
treasurer
');
INSERT INTO "approvals_searchentry" VALUES(27,'1e842b2704174ba39b261f2530bbac22','2027-01-02 08:54:39.404978','
LYSOMVMRKOLROVUNTVMQLZMPNKVVUWMM
D.AA
DAA
bot
refund
c-slow
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(28,'90d32878da64413fa191c8d8c4de1bb8','2027-01-02 08:54:39.450785','
TKXNMSRSXUQOOLNZULTLWSXSWOXYLVVS
bot
send_message
write to
a@example.com
its worker died.
reviewer
');
INSERT INTO "approvals_searchentry" VALUES(30,'3f8f39f89e164cc785ac1e6fbd63a7cd','2027-01-02 08:54:39.507051','
NZSZNTZSTYLQOWWRSPUWLYQZVXQNURWX
bot
cancel_order
...
o-2
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(31,'e5eea6c045254e6c8e0278dcbb07f592','2027-01-02 08:54:39.554577','
YPYYUQWKOPMPOYQWSYKMRSXWVVKRZPTM
bot
get_order
o-1
');
CREATE TABLE "approvals_tally" ("subject_key" varchar(320) NOT NULL, "span" integer NOT NULL, "starts_at" datetime NOT NULL, "agent_id" bigint NOT NULL, "tool" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "currency" varchar(3) NOT NULL, "reviewed" bool NOT NULL, "actions" bigint NOT NULL, "high" bigint NOT NULL, "low" bigint NOT NULL, PRIMARY KEY ("subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"));
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 08:54:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 08:00:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('customer:c1',60,'2027-01-02 08:54:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('customer:c1',3600,'2027-01-02 08:00:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 08:54:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 08:00:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 08:54:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 08:00:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',60,'2027-01-02 08:54:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',3600,'2027-01-02 08:00:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 08:54:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 08:00:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',60,'2027-01-02 08:54:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',3600,'2027-01-02 08:00:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c6',60,'2027-01-02 08:54:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('customer:c6',3600,'2027-01-02 08:00:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-02 08:54:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-02 08:00:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',60,'2027-01-02 08:54:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',3600,'2027-01-02 08:00:00',3,'refund','default','c-7','USD',0,1,0,900);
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
INSERT INTO "audit_event" VALUES(1,'administration',1,'2027-01-02 08:54:36.148346','user.added','cli',NULL,'{"user":1,"groups":["reviewers"],"admin":false,"active":true}','9252cd9df49c498dd789a71c7664064c7e215a6224e99e70f100c2ec850005ba');
INSERT INTO "audit_event" VALUES(2,'administration',2,'2027-01-02 08:54:36.163695','user.added','cli',NULL,'{"user":2,"groups":["reviewers"],"admin":false,"active":true}','0646c23db96aa53d673158bc78c7ba6140eefa9a3ec477c3bcc49cebce9f2da4');
INSERT INTO "audit_event" VALUES(3,'administration',3,'2027-01-02 08:54:36.175820','user.added','cli',NULL,'{"user":3,"groups":["reviewers"],"admin":false,"active":true}','a526776b92fb7474e2c654d1a0e85ad2d810ca0a89f8b79e3f4f4a32f873cc15');
INSERT INTO "audit_event" VALUES(4,'administration',4,'2027-01-02 08:54:36.180649','user.added','cli',NULL,'{"user":4,"groups":["finance"],"admin":false,"active":true}','e5871fa78818322422fea251624bde8c91e8a9b34125b29eda6b5acd02e2dea3');
INSERT INTO "audit_event" VALUES(5,'administration',5,'2027-01-02 08:54:36.199954','user.added','cli',NULL,'{"user":5,"groups":["finance"],"admin":false,"active":true}','c1496db71c8e31563a95256fd792c76e91c1b230a92b9167116dea354a62953e');
INSERT INTO "audit_event" VALUES(6,'administration',6,'2027-01-02 08:54:36.208493','user.added','cli',NULL,'{"user":6,"groups":["it"],"admin":true,"active":true}','0ceb5e981b9fdf97da27ad512605c2a4f1ad9cac8b23877c7ab9f0653fa2d7e1');
INSERT INTO "audit_event" VALUES(7,'administration',7,'2027-01-02 08:54:36.389094','policy.published','cli',NULL,'{"version":1,"digest":"d86e82aaf6e54f5220f34dfa177663c3b57442afe718a8696f287cbca2aa70e0","source":"file"}','fdf03a5a3ecf420861d8e1b56eaaf86b867a435afca0f07d1e9b932850137902');
INSERT INTO "audit_event" VALUES(8,'administration',8,'2027-01-02 08:54:36.408124','credential.set','cli',NULL,'{"connector":"shop","binding":"f3ac7ce2baa9029cfcefe6c9327e702d9deef674285f9cc721755bebc177b7c7"}','8c3eece7eab307baeae146f3b7103058da6bc75f4b83356ad4651f4e0a03d2f1');
INSERT INTO "audit_event" VALUES(9,'administration',9,'2027-01-02 08:54:36.458482','policy.published','cli',NULL,'{"version":2,"digest":"458bab21a67762b02d289b333ed18286f60c6f1552c8f85808b952509e9daeab","source":"file"}','f84d4062f0aa3e083a9cf2ce627d9f78c3ce9a47b7557b091f59d26b08e0e497');
INSERT INTO "audit_event" VALUES(10,'administration',10,'2027-01-02 08:54:36.469232','key.created','cli',NULL,'{"agent":1,"key":1}','56331a5ee2ebe76de45a12d60914d7df261de578f5962d2e47fc3d1911bcd6e3');
INSERT INTO "audit_event" VALUES(11,'administration',11,'2027-01-02 08:54:36.477605','key.created','cli',NULL,'{"agent":3,"key":2}','8d347abddfa14f2d792a31921764e32178998799379ef46848856f284dc30fa0');
INSERT INTO "audit_event" VALUES(12,'administration',12,'2027-01-02 08:54:37.007672','user.factor-added','user:5',NULL,'{"user":5,"factor":"totp","confirmed":true}','5328fd8f0c9b909334aba255c7e9d901fcba5b5d84871fd923ada79e2593bb38');
INSERT INTO "audit_event" VALUES(13,'administration',13,'2027-01-02 08:54:37.028481','user.factor-added','user:2',NULL,'{"user":2,"factor":"totp","confirmed":false}','85086756031ff008db5ba124bcfe3e17cea66422b182f0d4e16f2aa63f9fd69a');
INSERT INTO "audit_event" VALUES(14,'agent:1',1,'2027-01-02 06:54:37.047198','action.proposed','key:1','4202cda0659143eea66a32027d9ab80c','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"f4c4ac6f6d00c7d112b35963c5220da2afb9de3a25d119f127847f461e327158","terms":"6565c1a987df70bd4e71f4df48742eb77bb058cc73c9e34c8a10bdcb8714f0da","semantics":2}','f4bd3db9782ff5b088564e4695a96f3804a0d9724511f1545ecd8e14a257aeb0');
INSERT INTO "audit_event" VALUES(15,'agent:1',2,'2027-01-02 08:54:37.413126','action.expired','system','4202cda0659143eea66a32027d9ab80c','{"cause":"expired","status":"expired","digest":"f4c4ac6f6d00c7d112b35963c5220da2afb9de3a25d119f127847f461e327158"}','27774362a2123c406f5de3aeaa2ca0021f7d3576fc19a14cebfe58bdffc49661');
INSERT INTO "audit_event" VALUES(16,'agent:1',3,'2027-01-02 08:54:37.466632','action.proposed','key:1','0079310c33a0481ea34e6ac51e0e6c93','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"aa2f9cf3f448b543931ab0705b77fd362c228cf4bc9c17ae3afebc94fcf1b894","terms":"df3b671142cc9576defd7da33460e7a5939a1391c9a94ee9ae3b1a0e5808ed38","semantics":2}','1ae2656a06c69fe81c5004dc6f33791a4b6314b8d5d3f9ebc443f65c605a0fc7');
INSERT INTO "audit_event" VALUES(17,'agent:1',4,'2027-01-02 08:54:37.477112','action.running','worker','0079310c33a0481ea34e6ac51e0e6c93','{"attempt":1,"policy":2,"status":"running","digest":"aa2f9cf3f448b543931ab0705b77fd362c228cf4bc9c17ae3afebc94fcf1b894","semantics":2}','6873e363f2d9d45113a7abdde0c6abcfe673cde2ae86f8e6635a713ae60249a3');
INSERT INTO "audit_event" VALUES(18,'agent:1',5,'2027-01-02 08:54:37.540829','action.succeeded','worker','0079310c33a0481ea34e6ac51e0e6c93','{"status":"succeeded","digest":"aa2f9cf3f448b543931ab0705b77fd362c228cf4bc9c17ae3afebc94fcf1b894"}','b4ba5a639c19c26f386e97a5db1791abeff43f503a94a380f8ce12a73e593702');
INSERT INTO "audit_event" VALUES(19,'agent:1',6,'2027-01-02 08:54:37.613142','action.proposed','key:1','62132da6f7924bdfbf6944ab146d220d','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e","terms":"300f306deb5d1a7996047f6a87ad4cbbd1d793386169000b348c1f144a59117d","semantics":2}','cae9ef5a43dc58b560c398ddc71f210526ba6895e7f64516a40071da0dbbb124');
INSERT INTO "audit_event" VALUES(20,'agent:1',7,'2027-01-02 08:54:37.684311','action.approved','user:1','62132da6f7924bdfbf6944ab146d220d','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e"}','317db37d1cf36b6e8012e266b064f8490b544dba6cd0103b3c16461856872141');
INSERT INTO "audit_event" VALUES(21,'agent:1',8,'2027-01-02 08:54:37.767671','action.running','worker','62132da6f7924bdfbf6944ab146d220d','{"attempt":1,"policy":2,"status":"running","digest":"20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e","semantics":2}','531af08d995731d38b7f0a217394e03f3fd7eacbe6c4f2f5ddf38ee9a835a840');
INSERT INTO "audit_event" VALUES(22,'agent:1',9,'2027-01-02 08:54:37.781857','action.succeeded','worker','62132da6f7924bdfbf6944ab146d220d','{"status":"succeeded","digest":"20d278ae62f016c569ddb5e877b06dd9f2970e575d374036c9242dc31050af3e"}','e1192878212c678ee709a760b170826930172eea5c846732c5682e9b4bbf1ae1');
INSERT INTO "audit_event" VALUES(23,'agent:1',10,'2027-01-02 08:54:37.820529','action.proposed','key:1','69196712087749a6acee0ae9d728b567','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"2fdfcf2eb548b1aeb2f1b7019a428e76fb4394e5aa09074ba5746fd4cbd31025","terms":"38d15af40f2e554152b2e9a323f414c4838b21ff548286589bd327b6cc68043f","semantics":2}','aaa11ee6a2c9109cd0fe9329d169cb56be77020bf1c1c24911b507da903c4b35');
INSERT INTO "audit_event" VALUES(24,'agent:1',11,'2027-01-02 08:54:37.850071','action.edited','user:1','69196712087749a6acee0ae9d728b567','{"revision":2,"policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6","terms":"9d3b327baad3444d83aac478f41accf406f35aa869bb8d85aeac2421a208b3a8","semantics":2}','0eed24d9094d600d08dece7c56fbd831cc396d0da0d57e03118bdd54725f8f84');
INSERT INTO "audit_event" VALUES(25,'agent:1',12,'2027-01-02 08:54:37.850071','action.approved','user:1','69196712087749a6acee0ae9d728b567','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6"}','b7d72d9d8c4e0b5f0012941f4f4f74698d1ca32d3aac007215641cb1cc53a7ef');
INSERT INTO "audit_event" VALUES(26,'agent:1',13,'2027-01-02 08:54:37.868223','action.running','worker','69196712087749a6acee0ae9d728b567','{"attempt":1,"policy":2,"status":"running","digest":"03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6","semantics":2}','dc40fef93c86f1eb8d916d29e6b536a749f96c2b185d920baaa2c8f63857b28a');
INSERT INTO "audit_event" VALUES(27,'agent:1',14,'2027-01-02 08:54:37.881028','action.succeeded','worker','69196712087749a6acee0ae9d728b567','{"status":"succeeded","digest":"03155f2f82313461c739a2c26285b125e50843e27734f1c8d827d5f4b1977be6"}','c9b2c27853e09669520125ee1d366dd9eff245ced8c53d4f564240f6c4c26094');
INSERT INTO "audit_event" VALUES(28,'agent:1',15,'2027-01-02 08:54:37.916936','action.proposed','key:1','e73ba01919dc4e30b5ea4e7bef890dda','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"1ce309d6abd57489f27724b003a19f4ae086ccfb24eafc2476e09b2d7f5f79f8","terms":"0d905bad51c13e1df05f0b2059e5df449904e03f284293b3da6dbedfc457340d","semantics":2}','36252cc825c64f396de04a75c22c0686db55d61dc4a39ce6962e170fe8fc7a15');
INSERT INTO "audit_event" VALUES(29,'agent:1',16,'2027-01-02 08:54:37.932752','action.denied','user:1','e73ba01919dc4e30b5ea4e7bef890dda','{"groups":["reviewers"],"status":"denied","digest":"1ce309d6abd57489f27724b003a19f4ae086ccfb24eafc2476e09b2d7f5f79f8"}','6c42e950c16c6f77edcaff5ac51b795b5f96452dee62660d0fa27a2d4a56983c');
INSERT INTO "audit_event" VALUES(30,'agent:1',17,'2027-01-02 08:54:37.989052','action.proposed','key:1','9bb70ca6ff64466791dd564f0973cf83','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"b8d966b0e059ead0aede8b17258dcdd13318209f48a2fac9bb940ca2bc83adb1","terms":"2dbf9aad0949daf1291f9339eced3e75b43a1b4518323f0fc542b07f1c4711fd","semantics":2}','7fa781897f2ce4dd91935c0fde19b648e7779d8a8400628e8bbd930ca28ae103');
INSERT INTO "audit_event" VALUES(31,'agent:1',18,'2027-01-02 08:54:38.001821','action.running','worker','9bb70ca6ff64466791dd564f0973cf83','{"attempt":1,"policy":2,"status":"running","digest":"b8d966b0e059ead0aede8b17258dcdd13318209f48a2fac9bb940ca2bc83adb1","semantics":2}','ded74eb9b78648ba516eac985d3bf7b30be113d2c338dbdac6813ee215ecf1ad');
INSERT INTO "audit_event" VALUES(32,'agent:1',19,'2027-01-02 08:54:38.014933','action.failed','worker','9bb70ca6ff64466791dd564f0973cf83','{"cause":"receiver-error","status":"failed","digest":"b8d966b0e059ead0aede8b17258dcdd13318209f48a2fac9bb940ca2bc83adb1"}','035c12a98c17e49b1ac207ce02197a9005ec08678845715436e17dc20f257f81');
INSERT INTO "audit_event" VALUES(33,'agent:1',20,'2027-01-02 08:54:38.060734','action.proposed','key:1','bd3c0019c6bf42648cf56ff9c7b9d153','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb","terms":"dcf9cbf3b08c641052e8713dfb8cb9667149bfd6006b069e18cd4566900a4f94","semantics":2}','9df3e7256b935f404e0b2413d66ee9cd5864ef9c0f1d1127b42e7d7cb6e2fdd0');
INSERT INTO "audit_event" VALUES(34,'agent:1',21,'2027-01-02 08:54:38.082701','action.approved','user:1','bd3c0019c6bf42648cf56ff9c7b9d153','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb"}','2e6aa50ccf659303e1ed739c3be78118ff6a5a792179bb7900482c70beb8b3eb');
INSERT INTO "audit_event" VALUES(35,'agent:1',22,'2027-01-02 08:54:38.103300','action.running','worker','bd3c0019c6bf42648cf56ff9c7b9d153','{"attempt":1,"policy":2,"status":"running","digest":"fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb","semantics":2}','9c45589d4a08eb56f68cc8f9c79c31afad6d251f58fee6e8e09c447485259984');
INSERT INTO "audit_event" VALUES(36,'agent:1',23,'2027-01-02 08:54:38.124087','action.unknown','worker','bd3c0019c6bf42648cf56ff9c7b9d153','{"cause":"no-reply","status":"unknown","digest":"fd111e345706dc21f95417d1b27fc5ee360e337dfc6fbedc13259c99b1646bbb"}','3cd8e5a33885eb05749e4599449fd8c6ea7704a8c73036493ad8acfefa25aee5');
INSERT INTO "audit_event" VALUES(37,'agent:1',24,'2027-01-02 08:54:38.182812','action.proposed','key:1','f829f650cae24c97bec24ede36799317','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f","terms":"75b391c44d546deb21aff71b2bdf827001d45ce2198ae6f1668a6ba206462518","semantics":2}','1d4ff8e7943c16acac16169f761bb356513910919423bc8e88ccbe1d5204404d');
INSERT INTO "audit_event" VALUES(38,'agent:1',25,'2027-01-02 08:54:38.203157','action.approved','user:1','f829f650cae24c97bec24ede36799317','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f"}','7159b4a4ff4fa0e32bb795753457b2302411f87e7d3091812b3363a5aeaef341');
INSERT INTO "audit_event" VALUES(39,'agent:1',26,'2027-01-02 08:54:38.223654','action.running','worker','f829f650cae24c97bec24ede36799317','{"attempt":1,"policy":2,"status":"running","digest":"774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f","semantics":2}','ea8f90abb5472d907f4b1d2cee3d5f5281898d8f6b4cc12c3f62f4044ec2e3a3');
INSERT INTO "audit_event" VALUES(40,'agent:1',27,'2027-01-02 08:54:38.246375','action.unknown','worker','f829f650cae24c97bec24ede36799317','{"cause":"no-reply","status":"unknown","digest":"774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f"}','026cec2aaceae0a5d9e317d5db5bb612fcc8b426fc7df836d6e822730bf6131c');
INSERT INTO "audit_event" VALUES(41,'agent:1',28,'2027-01-02 08:54:38.264065','action.settled','user:1','f829f650cae24c97bec24ede36799317','{"status":"succeeded","digest":"774b2ee96214a979cc92542ba0e3aca8f1247ed0846df7487386146b8202c40f"}','e5fb27eec9799a9c43b43246b687d957854a5b5cb0661eb8e581e11ee802ebcd');
INSERT INTO "audit_event" VALUES(42,'administration',14,'2027-01-02 08:54:38.324357','value.revealed','user:6',NULL,'{"action":"bd3c0019-c6bf-4264-8cf5-6ff9c7b9d153","path":"args.text"}','6bab2c8a21f8198bc5cfc57a3fcd6f9cbdcec8254c53b9f1cbf833910cebbe49');
INSERT INTO "audit_event" VALUES(43,'administration',15,'2027-01-02 08:54:38.486115','history.exported','user:1',NULL,'{"filters":[]}','7fa5f443d1f843a2dcac39c314c19f3015850bd09c0eb31c567bcf4c64afe2c7');
INSERT INTO "audit_event" VALUES(44,'agent:1',29,'2027-01-02 08:54:38.518281','action.proposed','key:1','fc300f61ed174bcbb1274fc0801e3074','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"a7ff7d7531013141b666f2336c1e2b0859cae57a39f5460ae60241b02a61a208","terms":"3f10a373c65c2ac629dc28ff7687800108140590d8edd5f583d09647de1c5b43","semantics":2}','a1672b4811c4bcb628dc5aa7c8dfac4d72362b43899a90cc6862e7fe8a7fcb06');
INSERT INTO "audit_event" VALUES(45,'agent:1',30,'2027-01-02 08:54:38.566893','action.cancelled','key:1','fc300f61ed174bcbb1274fc0801e3074','{"cause":"cancelled","status":"cancelled","digest":"a7ff7d7531013141b666f2336c1e2b0859cae57a39f5460ae60241b02a61a208"}','50a0d7e32b78fe02831ad08b7321dc5ca909daf9ddcedb6681f88d770aeac35e');
INSERT INTO "audit_event" VALUES(46,'agent:1',31,'2027-01-02 08:54:38.597259','action.proposed','key:1','e877b75696854d438d5653aa0503e259','{"token":null,"tool":"cancel_order","policy":2,"requirements":[],"status":"checking","digest":"5029b6c3b4753cf4041fad78213d9c6ca6e36ebbe77f35c6fc0b170b28c62211","terms":"938d301fe120460239e4dbcb7126e726d035784d264dbf1bf14da33901fde296","semantics":2}','3511f61695a95e345fab9ccafff82e2ef087d60b63687c1f6303ec9406bdc3d0');
INSERT INTO "audit_event" VALUES(47,'agent:1',32,'2027-01-02 08:54:38.606744','action.fetching','worker','e877b75696854d438d5653aa0503e259','{"tools":["get_order"],"status":"checking","digest":"5029b6c3b4753cf4041fad78213d9c6ca6e36ebbe77f35c6fc0b170b28c62211"}','aaec9ad2ef458ad7406339167f7d9ba78fbcca1348db69923219091e7ea99c14');
INSERT INTO "audit_event" VALUES(48,'agent:1',33,'2027-01-02 08:54:38.621744','action.judged','worker','e877b75696854d438d5653aa0503e259','{"policy":2,"requirements":[],"status":"approved","digest":"99428ef1a38e6f0594aee407119a9c103aa59afabe58e05ed391c73590717e85","terms":"e3639b07755a3f6b0fdf09cd4b8b24a7f74b0ec2b125cf5747486d2e8b13bc38","semantics":2}','7c5842a6ba5c9d51efad7d56a3ba8d60e0fb77da5a8a9e1d86dd65213a9d276d');
INSERT INTO "audit_event" VALUES(49,'agent:1',34,'2027-01-02 08:54:38.634717','action.fetching','worker','e877b75696854d438d5653aa0503e259','{"tools":["get_order"],"status":"approved","digest":"99428ef1a38e6f0594aee407119a9c103aa59afabe58e05ed391c73590717e85"}','ce1317fbd274d260c9cc12df697a4632976f63518e0f650a3668a480e04018ae');
INSERT INTO "audit_event" VALUES(50,'agent:1',35,'2027-01-02 08:54:38.645379','action.running','worker','e877b75696854d438d5653aa0503e259','{"attempt":1,"policy":2,"status":"running","digest":"99428ef1a38e6f0594aee407119a9c103aa59afabe58e05ed391c73590717e85","semantics":2}','b5595a64571778246697bee23338e508769c5a2d854b9bf6de2a252c5abe0e3b');
INSERT INTO "audit_event" VALUES(51,'agent:1',36,'2027-01-02 08:54:38.659339','action.succeeded','worker','e877b75696854d438d5653aa0503e259','{"status":"succeeded","digest":"99428ef1a38e6f0594aee407119a9c103aa59afabe58e05ed391c73590717e85"}','36935140c307243cb5dce7ed825ca2567116f0c8a2d1d37ca335d3b1677ff743');
INSERT INTO "audit_event" VALUES(52,'agent:1',37,'2027-01-02 08:54:38.679665','token.minted','key:1',NULL,'{"token":1,"tools":["refund"]}','a5193ae4955509f23d5e2922bdc95c97a9f84427ec79ebeaf46746ffbeec7f30');
INSERT INTO "audit_event" VALUES(53,'agent:1',38,'2027-01-02 08:54:38.700659','action.proposed','key:1','ca146f4690a44d95944a71277502400a','{"token":1,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"414dda7908ee6512882185808e4635fa05f15ce2eb37ce21f2a23ffb6d0dea5c","terms":"33a7364483337f37e9cd582db5984318c2f1929eb3257e6eb8dea4a295f66d12","semantics":2}','50f8ee615ee77484e1501fc7efb78be13aaad87266c01df3ded329f20b8c814c');
INSERT INTO "audit_event" VALUES(54,'agent:1',39,'2027-01-02 08:54:38.705868','action.running','worker','ca146f4690a44d95944a71277502400a','{"attempt":1,"policy":2,"status":"running","digest":"414dda7908ee6512882185808e4635fa05f15ce2eb37ce21f2a23ffb6d0dea5c","semantics":2}','6cd55bd2cc80b1be9e9390166370a4104cd4c86e2d59bd407a070dd120ed56cb');
INSERT INTO "audit_event" VALUES(55,'agent:1',40,'2027-01-02 08:54:38.710149','action.succeeded','worker','ca146f4690a44d95944a71277502400a','{"status":"succeeded","digest":"414dda7908ee6512882185808e4635fa05f15ce2eb37ce21f2a23ffb6d0dea5c"}','1522384f8cbaaba8136c14b9ab56f674890e69cbd760592394b63810563a2950');
INSERT INTO "audit_event" VALUES(56,'agent:1',41,'2027-01-02 08:54:38.733644','token.minted','key:1',NULL,'{"token":2,"tools":["refund"]}','f51897ae0a48a9edbe60154ef434f1b621787db8a0c5a841da85ef89c62fd0bc');
INSERT INTO "audit_event" VALUES(57,'agent:1',42,'2027-01-02 08:54:38.781373','action.proposed','key:1','94834fb300414281a89ce2ec7679e885','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"9609f447b7d69aef946ba4eb7c8ab428b21c7c2d481244523e0a309e6dd4dec7","terms":"abf520dae41a1662f465e7fb07ce42ad3fd114aaf0a6a13330438e884edc698b","semantics":2}','ff572f33689a7573d0b2170ad2f591713f60694fff20773c16dc9c1aa24e858b');
INSERT INTO "audit_event" VALUES(58,'agent:1',43,'2027-01-02 08:54:38.786576','action.running','worker','94834fb300414281a89ce2ec7679e885','{"attempt":1,"policy":2,"status":"running","digest":"9609f447b7d69aef946ba4eb7c8ab428b21c7c2d481244523e0a309e6dd4dec7","semantics":2}','1123d9c4f77048f9cf43ce0958fcaf2e13845bd47f1ab9cfaf9882f0b49bb897');
INSERT INTO "audit_event" VALUES(59,'agent:1',44,'2027-01-02 08:54:38.790884','action.succeeded','worker','94834fb300414281a89ce2ec7679e885','{"status":"succeeded","digest":"9609f447b7d69aef946ba4eb7c8ab428b21c7c2d481244523e0a309e6dd4dec7"}','832feb2f3b05ec8a30afabe2e77b36cfc846aaf11bf8d75ee8532457f1dc3e57');
INSERT INTO "audit_event" VALUES(60,'administration',16,'2027-01-02 08:54:38.831458','erasure.requested','cli',NULL,'{"actions":1,"run_events":0,"tokens":0,"remarks":0}','998c45e8237da4d9a36556da2e6159469cc1e7e20bc2389bd9ea826ee2e952fb');
INSERT INTO "audit_event" VALUES(61,'agent:1',45,'2027-01-02 08:54:38.832398','action.erased','cli','94834fb300414281a89ce2ec7679e885','{"cause":"request","remains":"0f1ced347a8e6ab25492cff4f426df16e449dc6a14eeb99c7c368d357966327c","status":"succeeded","digest":"9609f447b7d69aef946ba4eb7c8ab428b21c7c2d481244523e0a309e6dd4dec7"}','01b9e40a65c9bd78c80ade6887f01b642a28d192f23eea9ba4021fbbe2b07a6a');
INSERT INTO "audit_event" VALUES(62,'agent:3',1,'2027-01-02 08:54:38.923192','action.proposed','key:2','66b3531b905c40fa88485629880bd2f8','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"21e0593a59236a24a8380ab86a78477ca2293cae523428368bd107207cc166ed","terms":"fbf8ea85335525a1325f6b6bc125f04d7ffa56890b56dcd820e3a702c3fd3109","semantics":2}','ce977f1bf112ac21eafa0c73d89f35cb9a0ba3ec82cbdb77b3dd9cd7f08f7032');
INSERT INTO "audit_event" VALUES(63,'agent:3',2,'2027-01-02 08:54:38.933017','action.running','worker','66b3531b905c40fa88485629880bd2f8','{"attempt":1,"policy":2,"status":"running","digest":"21e0593a59236a24a8380ab86a78477ca2293cae523428368bd107207cc166ed","semantics":2}','805efed85cab93ece328a9324eea43cfd238170585e4e507fbae2f89fea6e57c');
INSERT INTO "audit_event" VALUES(64,'agent:3',3,'2027-01-02 08:54:38.950236','action.succeeded','worker','66b3531b905c40fa88485629880bd2f8','{"status":"succeeded","digest":"21e0593a59236a24a8380ab86a78477ca2293cae523428368bd107207cc166ed"}','69dac828f9bdea8cda7e9fdf21c30eda43ea4ef866ff32ad3f9d67156fbe4c54');
INSERT INTO "audit_event" VALUES(65,'agent:1',46,'2027-01-02 08:54:38.989802','proposal.refused','key:1',NULL,'{"cause":"not-granted","tool":null}','d99c5a26083df00dbcd4e53b7ec057de20926eaf17daa45afd80e9ada46fe39b');
INSERT INTO "audit_event" VALUES(66,'agent:1',47,'2027-01-02 08:54:39.031931','action.proposed','key:1','f57033dfc22247d8b5742b78b147ea20','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"aeea2e6ea961c40683788728d24f898f3dadd52d080e00f87984db8bbd74fe25","terms":"d478442a1a773d8543c5015171dfed92fe09f22256e38d202fc62678a598ebd2","semantics":2}','953d8800690459472e63b0d648bc91c1917a3a04bcf98a726a265a11e26bd4f0');
INSERT INTO "audit_event" VALUES(67,'agent:1',48,'2027-01-02 08:54:39.042845','action.running','worker','f57033dfc22247d8b5742b78b147ea20','{"attempt":1,"policy":2,"status":"running","digest":"aeea2e6ea961c40683788728d24f898f3dadd52d080e00f87984db8bbd74fe25","semantics":2}','e59d90b7a02c860ea839720d3d309a87cbe4fe7170765c2e1a2f3dba3acedf1b');
INSERT INTO "audit_event" VALUES(68,'agent:1',49,'2027-01-02 08:54:39.050880','action.succeeded','worker','f57033dfc22247d8b5742b78b147ea20','{"status":"succeeded","digest":"aeea2e6ea961c40683788728d24f898f3dadd52d080e00f87984db8bbd74fe25"}','4ec0fb81beda471610dd807796a3676faf88623e374bae484656810aa4c29b15');
INSERT INTO "audit_event" VALUES(69,'agent:1',50,'2027-01-02 08:54:39.061050','action.reversed','user:1','f57033dfc22247d8b5742b78b147ea20','{"cause":"reversed","status":"failed","digest":"aeea2e6ea961c40683788728d24f898f3dadd52d080e00f87984db8bbd74fe25"}','103991dab61c3fdc3b6fd201d16e56e934e539fbe62a8073d9b80a811d92aa6d');
INSERT INTO "audit_event" VALUES(70,'administration',17,'2027-01-02 08:54:39.154020','policy.published','cli',NULL,'{"version":3,"digest":"9edf588568ab7134d112b241a6061b9c398134dcdae71485df2aaa11aa7fa342","source":"file"}','5c3447e50e25bf8f3cb9ee3dd3e8274330b5d54603af35624ba61c1d81a22b39');
INSERT INTO "audit_event" VALUES(71,'administration',18,'2027-01-02 08:54:39.211760','policy.published','cli',NULL,'{"version":4,"digest":"ec2e5b97646f16a986105201edacd4af6a71c6d5c7f01acd0e06b277d5c67839","source":"file"}','6166d27751c610ba0b1d5d684690d00d72edf36db929cda063e24b1d7a3c97b9');
INSERT INTO "audit_event" VALUES(72,'agent:1',51,'2027-01-02 08:54:39.235565','action.proposed','key:1','cb915f2cc0394de0bd327c6d1496f3af','{"token":null,"tool":"pay","policy":4,"requirements":[],"status":"approved","digest":"3aea8d246151849ac716d801fe3f88181c861c9e17e18c751dc76ee91a7b3a7b","terms":"0d5bb8fe5f0f744565e475b634acee0cc8b52a6e6b658c6ee37a06b54859f763","semantics":2}','a728546db0f27796d53b3c9801edda6e2e800e4b7a09e094ddd20d75a5d239de');
INSERT INTO "audit_event" VALUES(73,'agent:1',52,'2027-01-02 08:54:39.240513','action.running','worker','cb915f2cc0394de0bd327c6d1496f3af','{"attempt":1,"policy":4,"status":"running","digest":"3aea8d246151849ac716d801fe3f88181c861c9e17e18c751dc76ee91a7b3a7b","semantics":2}','e120e00598184747983c786a8b67c664c8383613e9066ea3a927dd6c5852e236');
INSERT INTO "audit_event" VALUES(74,'agent:1',53,'2027-01-02 08:54:39.247423','action.accepted','worker','cb915f2cc0394de0bd327c6d1496f3af','{"status":"running","digest":"3aea8d246151849ac716d801fe3f88181c861c9e17e18c751dc76ee91a7b3a7b"}','b17a587dc1bf4c77d3cdcfa5f093868a03cfe506cb81aa160ba889120725baf9');
INSERT INTO "audit_event" VALUES(75,'agent:1',54,'2027-01-02 08:54:39.269870','run.reported','key:1',NULL,'{"events":[1]}','ae65eb80bebd80856f654faf71eb9be657f8cedca55ab85a89ab928c1094e7d6');
INSERT INTO "audit_event" VALUES(76,'agent:1',55,'2027-01-02 08:54:39.300278','action.proposed','key:1','3c7eb731bdf642409f855e032d51bbf8','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"52c08ae3590b47d340baba66db55a75b58797a2c11b2f7b7b15ca50c7701f733","terms":"4fcd97a5bfa9328b913955405072d1903e22915356b997276383ab8f37aae663","semantics":2}','9f2c7c752a47c120d0e8c78a9014631e7c95c11f284eaa62776cb71d68a99ffa');
INSERT INTO "audit_event" VALUES(77,'agent:1',56,'2027-01-02 08:54:39.334437','action.proposed','key:1','15a0dacd623d453393fa93bef4b62452','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"finance","approvals":2}],"status":"pending","digest":"d67397280d1f6df7ce06141836461bc72419fbc2142b7c891dd073a8aaab14fd","terms":"de6ce2d0caed5e59b2c63fced74ea00207158c880e530e56a656ea07167a9bd8","semantics":2}','281918f5919547905da8263bfc8f77dc63ff091b7730a171b9f7b30cdf164edd');
INSERT INTO "audit_event" VALUES(78,'agent:1',57,'2027-01-02 08:54:39.361747','action.endorsed','user:4','15a0dacd623d453393fa93bef4b62452','{"groups":["finance"],"stepped_up":false,"status":"pending","digest":"d67397280d1f6df7ce06141836461bc72419fbc2142b7c891dd073a8aaab14fd"}','bce77bd10021375e60cf1ebe9d9eb4bbc0989b1cb7d2057717b3b3d8dd2fd125');
INSERT INTO "audit_event" VALUES(79,'agent:1',58,'2027-01-02 08:54:39.404978','action.proposed','key:1','1e842b2704174ba39b261f2530bbac22','{"token":null,"tool":"refund","policy":4,"requirements":[],"status":"approved","digest":"eab16df12c89842abbff613f2435b368eca6d6d32fb45b23e1078d9d2d2c7b36","terms":"2c0ac95914d4692a692614a11558fcbdd198a9d6107d47fa2478bd5dc84b5032","semantics":2}','dd6473e424a5d697a496fcde9200ae984a4024d536f598184ac9cf87d9df7343');
INSERT INTO "audit_event" VALUES(80,'agent:1',59,'2027-01-02 08:54:39.450785','action.proposed','key:1','90d32878da64413fa191c8d8c4de1bb8','{"token":null,"tool":"send_message","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"55a4d20665df13c9c406ca4dd846d7d146990ef2b1df084970928a05136c9935","terms":"b2d1e29806a6d69546167f2e29d8bd7bb432661c9d5685efd3ef56788767d99e","semantics":2}','59dd72ce49971db2ba69c28a1fd3cf7cad7e29ccdf098a86837df8e0f2ae44d8');
INSERT INTO "audit_event" VALUES(81,'agent:1',60,'2027-01-02 08:54:39.463512','action.approved','user:1','90d32878da64413fa191c8d8c4de1bb8','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"55a4d20665df13c9c406ca4dd846d7d146990ef2b1df084970928a05136c9935"}','ea3914a5019b8efb3f313549e4d44b5f90570c3b3b4449c04e2d247610c40b31');
INSERT INTO "audit_event" VALUES(82,'agent:1',61,'2027-01-02 08:54:39.478040','action.running','worker','90d32878da64413fa191c8d8c4de1bb8','{"attempt":1,"policy":4,"status":"running","digest":"55a4d20665df13c9c406ca4dd846d7d146990ef2b1df084970928a05136c9935","semantics":2}','da6bbe34b6ad338bba73f46a7c91330adaa8b0e2ca865ef59aafb91f978893f9');
INSERT INTO "audit_event" VALUES(83,'agent:1',62,'2027-01-02 08:54:39.507051','action.proposed','key:1','3f8f39f89e164cc785ac1e6fbd63a7cd','{"token":null,"tool":"cancel_order","policy":4,"requirements":[],"status":"checking","digest":"017affdaf8925d2d41f6f1ba9c4d11fdf449283ee75409936f3b96e6e707178d","terms":"8eb4e72d9167a60b96979a8d8b07238765d405377293632fc85d901f3d69504d","semantics":2}','320c3fea731757e27c17d1b4fb6d9c6c1601c10124be009d98d661253e9ca753');
INSERT INTO "audit_event" VALUES(84,'agent:1',63,'2027-01-02 08:54:39.554577','action.proposed','key:1','e5eea6c045254e6c8e0278dcbb07f592','{"token":null,"tool":"get_order","policy":4,"requirements":[],"status":"approved","digest":"be193361b73d0f552e71c9b0dc464da813f051efde2900170e34addcbf1e0799","terms":"163eae05db999734a869a16429ba45f5e84f2235627547997d813100c0ab6491","semantics":2}','157ae6377013d7563beb604d087de6fbec0044bd1483a804b35929f469c67030');
INSERT INTO "audit_event" VALUES(85,'administration',19,'2027-01-02 08:54:39.609174','alert.raised','monitor',NULL,'{"alert":1,"tools":["refund"],"detector":"rate","agents":[1],"response":"alert"}','0069ae277a1980fd8079153bddb8d977fefefeffe0e466710050cb29250c603d');
INSERT INTO "audit_event" VALUES(86,'administration',20,'2027-01-02 08:54:39.612663','agent.mode','cli',NULL,'{"agent":3,"mode":"supervised"}','4e92f2a5352eddc0a2122d07a9225dea979e25d8ccd022964569399297252b5d');
INSERT INTO "audit_event" VALUES(87,'administration',21,'2027-01-02 08:54:39.620030','key.created','cli',NULL,'{"agent":2,"key":3}','b9f628ba7d285ff2244f4f1fa1af573e806e824fd6cd7f982d6b2728f8354e32');
INSERT INTO "audit_event" VALUES(88,'administration',22,'2027-01-02 08:54:39.624140','key.revoked','cli',NULL,'{"agent":2,"key":3}','7ea5c299b433c9013d98e82d59b4fd5d79f0783ec1e31fdee09266ce8ff34ec9');
INSERT INTO "audit_event" VALUES(89,'administration',23,'2027-01-02 08:54:39.631654','halt.started','cli',NULL,'{"halt":1,"scope":"agent","name":"other-bot"}','08bbe830b0537280a5fe40ad4b3fa51e5212f2f7cbf54dc8ba1de823dc555d70');
INSERT INTO "audit_event" VALUES(90,'administration',24,'2027-01-02 08:54:39.645647','halt.reached','cli',NULL,'{"halt":1,"in_flight":[],"unreached":[]}','f16848db55bf2780168a3b6336d8562992ebb3def197b15fe75361b6c754f6c4');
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
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$3ck5vipRp5DsB9HfxxuVi6$iMvrVB+p3byz+NtR4xiTqnysaWYN5OuH4HNH0NJoDuQ=','2027-01-02 08:54:36.953671',0,'reviewer','','',0,1,'2027-01-02 08:54:36.143636','');
INSERT INTO "auth_user" VALUES(2,'!lU016zY1vNstuWaggWdkb4GB8USwUFJsS9ALVjfz','2027-01-02 08:54:37.021112',0,'colleague','','',0,1,'2027-01-02 08:54:36.158451','');
INSERT INTO "auth_user" VALUES(3,'!XmnKpL8JVS32HfGaPs3fjE1tZXUd93iiLtrkCtDE',NULL,0,'owner','','',0,1,'2027-01-02 08:54:36.173625','');
INSERT INTO "auth_user" VALUES(4,'!jLWx7ldZUTY6oeWiPbsSMF68HAv3HorTtm6fnNeb','2027-01-02 08:54:36.971047',0,'treasurer','','',0,1,'2027-01-02 08:54:36.177337','');
INSERT INTO "auth_user" VALUES(5,'!jEQo3WgqdtBL75pG9aXzFdYUEE9YDsV6ZujNqqSt','2027-01-02 08:54:36.993664',0,'controller','','',0,1,'2027-01-02 08:54:36.197674','');
INSERT INTO "auth_user" VALUES(6,'!f9c7iXrodlKcLa1UAY38RE6eheYEKgPfIwP0K3fP','2027-01-02 08:54:38.281669',1,'admin','','',1,1,'2027-01-02 08:54:36.206027','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,1,1);
INSERT INTO "auth_user_groups" VALUES(2,2,1);
INSERT INTO "auth_user_groups" VALUES(3,3,1);
INSERT INTO "auth_user_groups" VALUES(4,4,2);
INSERT INTO "auth_user_groups" VALUES(5,5,2);
INSERT INTO "auth_user_groups" VALUES(6,6,3);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_breaker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL UNIQUE, "binding" varchar(64) NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "error" text NOT NULL, "since" datetime NOT NULL, "retry_at" datetime NOT NULL, "failed_facts" integer unsigned DEFAULT 0 NOT NULL CHECK ("failed_facts" >= 0));
INSERT INTO "connectors_breaker" VALUES(1,'mailer','519e88682cfcfc06a5cd8127203752b1f07dcd3ae9edd750cfd25c397cb73074',2,'The connection ended without a valid reply.','2027-01-02 08:54:38.130147','2027-01-02 08:55:08.249943',0);
CREATE TABLE "connectors_connector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "timeout" varchar(16) NOT NULL, "settings" text NOT NULL, "break_after" integer unsigned NOT NULL CHECK ("break_after" >= 0), "break_for" varchar(16) NOT NULL, "max_concurrent" integer unsigned NULL CHECK ("max_concurrent" >= 0));
INSERT INTO "connectors_connector" VALUES(1,'mailer','http','default','10s','{"base_url":"http://127.0.0.1:12902/mail"}',10,'30s',NULL);
INSERT INTO "connectors_connector" VALUES(2,'shop','http','default','10s','{"base_url":"http://127.0.0.1:12902/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}',10,'30s',NULL);
CREATE TABLE "connectors_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "updated_at" datetime NOT NULL, "connector_id" bigint NOT NULL UNIQUE REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "connectors_credential" VALUES(1,X'86D0D32BB5997430D1DE3C5DC3D27E852D22B000CF934BBEF18A13853B04905021BC92C8AA0C9E8715D8B65A9A65A8C72DEE5DF1350D254C689E38372ABE2EC6358A2426946CE7F49A9019310D9CFF814B8F0467992CA510C6C5F472A98112AE5C92E46A3F9C40BB80E0107A3515CCFD74C50E2B1AAF65C717DA5CEB1E928EAD3B8DE7ABA68CCFD54D28BFDD83C4206F26BA758855E1B70A208137BEEE18AF426920808B3880FB','f3ac7ce2baa9029cfcefe6c9327e702d9deef674285f9cc721755bebc177b7c7','2027-01-02 08:54:36.407231',2);
CREATE TABLE "connectors_errand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "task" varchar(16) NOT NULL, "binding" varchar(64) NOT NULL, "candidate" BLOB NULL, "asked_at" datetime NOT NULL, "started_at" datetime NULL, "gives_up_at" datetime NOT NULL, "ended_at" datetime NULL, "succeeded" bool NOT NULL, "result" text NULL, "error" text NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL, "token" char(32) NOT NULL, "until" datetime NOT NULL);
CREATE TABLE "core_cache" (
    "cache_key" varchar(255) NOT NULL PRIMARY KEY,
    "value" text NOT NULL,
    "expires" datetime NOT NULL
);
CREATE TABLE "core_keyrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(16) NOT NULL UNIQUE, "fingerprint" varchar(64) NOT NULL, "public_key" varchar(64) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "core_keyrecord" VALUES(1,'secret','11eccb649fb58d344fe9fa5623b364f586a8f1c4b2c4b9be20cc995e9a49ccc8','','2027-01-02 08:54:35.774054');
INSERT INTO "core_keyrecord" VALUES(2,'audit','8763bb1b21dc62bbc7dda3d7ed9adb511ee3fd2432925a26dc82a4df6179ca3c','','2027-01-02 08:54:35.779643');
INSERT INTO "core_keyrecord" VALUES(3,'vault','10ac655bdbd48de6d5c5caf47ac8af62fb843c677f0ff546920f800edd80ce5b','1221eba17df0751d51b7815955cd2b8c0467bf8a582eb876ba6f3c1dc0a65a44','2027-01-02 08:54:35.781803');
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
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-02 08:54:30.106701');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-02 08:54:30.131433');
INSERT INTO "django_migrations" VALUES(3,'account','0001_initial','2027-01-02 08:54:30.158215');
INSERT INTO "django_migrations" VALUES(4,'account','0002_email_max_length','2027-01-02 08:54:30.177668');
INSERT INTO "django_migrations" VALUES(5,'account','0003_alter_emailaddress_create_unique_verified_email','2027-01-02 08:54:30.195771');
INSERT INTO "django_migrations" VALUES(6,'account','0004_alter_emailaddress_drop_unique_email','2027-01-02 08:54:30.214750');
INSERT INTO "django_migrations" VALUES(7,'account','0005_emailaddress_idx_upper_email','2027-01-02 08:54:30.226365');
INSERT INTO "django_migrations" VALUES(8,'account','0006_emailaddress_lower','2027-01-02 08:54:30.239297');
INSERT INTO "django_migrations" VALUES(9,'account','0007_emailaddress_idx_email','2027-01-02 08:54:30.263975');
INSERT INTO "django_migrations" VALUES(10,'account','0008_emailaddress_unique_primary_email_fixup','2027-01-02 08:54:30.276777');
INSERT INTO "django_migrations" VALUES(11,'account','0009_emailaddress_unique_primary_email','2027-01-02 08:54:30.294546');
INSERT INTO "django_migrations" VALUES(12,'admin','0001_initial','2027-01-02 08:54:30.325655');
INSERT INTO "django_migrations" VALUES(13,'admin','0002_logentry_remove_auto_add','2027-01-02 08:54:30.348005');
INSERT INTO "django_migrations" VALUES(14,'admin','0003_logentry_add_action_flag_choices','2027-01-02 08:54:30.357033');
INSERT INTO "django_migrations" VALUES(15,'agents','0001_initial','2027-01-02 08:54:30.412512');
INSERT INTO "django_migrations" VALUES(16,'agents','0002_reasons_for_loosening','2027-01-02 08:54:30.445663');
INSERT INTO "django_migrations" VALUES(17,'agents','0003_suspended_keys','2027-01-02 08:54:30.457674');
INSERT INTO "django_migrations" VALUES(18,'agents','0004_byte_budgets_and_token_uses','2027-01-02 08:54:30.532701');
INSERT INTO "django_migrations" VALUES(19,'connectors','0001_initial','2027-01-02 08:54:30.544343');
INSERT INTO "django_migrations" VALUES(20,'contenttypes','0002_remove_content_type_name','2027-01-02 08:54:30.586251');
INSERT INTO "django_migrations" VALUES(21,'auth','0002_alter_permission_name_max_length','2027-01-02 08:54:30.610696');
INSERT INTO "django_migrations" VALUES(22,'auth','0003_alter_user_email_max_length','2027-01-02 08:54:30.627892');
INSERT INTO "django_migrations" VALUES(23,'auth','0004_alter_user_username_opts','2027-01-02 08:54:30.647347');
INSERT INTO "django_migrations" VALUES(24,'auth','0005_alter_user_last_login_null','2027-01-02 08:54:30.666504');
INSERT INTO "django_migrations" VALUES(25,'auth','0006_require_contenttypes_0002','2027-01-02 08:54:30.669723');
INSERT INTO "django_migrations" VALUES(26,'auth','0007_alter_validators_add_error_messages','2027-01-02 08:54:30.683228');
INSERT INTO "django_migrations" VALUES(27,'auth','0008_alter_user_username_max_length','2027-01-02 08:54:30.702075');
INSERT INTO "django_migrations" VALUES(28,'auth','0009_alter_user_last_name_max_length','2027-01-02 08:54:30.719343');
INSERT INTO "django_migrations" VALUES(29,'auth','0010_alter_group_name_max_length','2027-01-02 08:54:30.746220');
INSERT INTO "django_migrations" VALUES(30,'auth','0011_update_proxy_permissions','2027-01-02 08:54:30.768065');
INSERT INTO "django_migrations" VALUES(31,'auth','0012_alter_user_first_name_max_length','2027-01-02 08:54:30.785943');
INSERT INTO "django_migrations" VALUES(32,'policies','0001_initial','2027-01-02 08:54:30.903538');
INSERT INTO "django_migrations" VALUES(33,'policies','0002_tool_returns','2027-01-02 08:54:30.917056');
INSERT INTO "django_migrations" VALUES(34,'policies','0003_monitors','2027-01-02 08:54:30.923084');
INSERT INTO "django_migrations" VALUES(35,'policies','0004_confirmations_caps_and_files','2027-01-02 08:54:30.975080');
INSERT INTO "django_migrations" VALUES(36,'policies','0005_privacy','2027-01-02 08:54:31.008278');
INSERT INTO "django_migrations" VALUES(37,'approvals','0001_initial','2027-01-02 08:54:31.679885');
INSERT INTO "django_migrations" VALUES(38,'approvals','0002_holding_and_looking','2027-01-02 08:54:31.809993');
INSERT INTO "django_migrations" VALUES(39,'approvals','0003_erasure','2027-01-02 08:54:31.837993');
INSERT INTO "django_migrations" VALUES(40,'approvals','0004_retention','2027-01-02 08:54:31.869831');
INSERT INTO "django_migrations" VALUES(41,'approvals','0005_tallies','2027-01-02 08:54:31.958756');
INSERT INTO "django_migrations" VALUES(42,'approvals','0006_due_index','2027-01-02 08:54:31.989890');
INSERT INTO "django_migrations" VALUES(43,'approvals','0007_indexes_for_history','2027-01-02 08:54:32.068026');
INSERT INTO "django_migrations" VALUES(44,'approvals','0008_plans_for_new_agents','2027-01-02 08:54:32.166351');
INSERT INTO "django_migrations" VALUES(45,'approvals','0009_steps_and_receipts','2027-01-02 08:54:32.420455');
INSERT INTO "django_migrations" VALUES(46,'approvals','0010_loose_spellings','2027-01-02 08:54:32.862688');
INSERT INTO "django_migrations" VALUES(47,'approvals','0011_tallies_by_subject_key','2027-01-02 08:54:32.923891');
INSERT INTO "django_migrations" VALUES(48,'approvals','0012_search','2027-01-02 08:54:33.019015');
INSERT INTO "django_migrations" VALUES(49,'approvals','0013_indexes_for_proposals','2027-01-02 08:54:33.313882');
INSERT INTO "django_migrations" VALUES(50,'audit','0001_initial','2027-01-02 08:54:33.324248');
INSERT INTO "django_migrations" VALUES(51,'connectors','0002_traffic_and_errands','2027-01-02 08:54:33.425680');
INSERT INTO "django_migrations" VALUES(52,'connectors','0003_breaker_only_facts','2027-01-02 08:54:33.439830');
INSERT INTO "django_migrations" VALUES(53,'connectors','0004_breaker_failed_facts','2027-01-02 08:54:33.473326');
INSERT INTO "django_migrations" VALUES(54,'core','0001_initial','2027-01-02 08:54:33.482891');
INSERT INTO "django_migrations" VALUES(55,'core','0002_cache_table','2027-01-02 08:54:33.540216');
INSERT INTO "django_migrations" VALUES(56,'mfa','0001_initial','2027-01-02 08:54:33.598623');
INSERT INTO "django_migrations" VALUES(57,'mfa','0002_authenticator_timestamps','2027-01-02 08:54:33.653731');
INSERT INTO "django_migrations" VALUES(58,'mfa','0003_authenticator_type_uniq','2027-01-02 08:54:33.727662');
INSERT INTO "django_migrations" VALUES(59,'monitoring','0001_initial','2027-01-02 08:54:33.839566');
INSERT INTO "django_migrations" VALUES(60,'monitoring','0002_workers','2027-01-02 08:54:33.847280');
INSERT INTO "django_migrations" VALUES(61,'monitoring','0003_alert_items','2027-01-02 08:54:34.069701');
INSERT INTO "django_migrations" VALUES(62,'monitoring','0004_run_events_of_token','2027-01-02 08:54:34.101366');
INSERT INTO "django_migrations" VALUES(63,'notifications','0001_initial','2027-01-02 08:54:34.369698');
INSERT INTO "django_migrations" VALUES(64,'notifications','0002_alerts_and_halts','2027-01-02 08:54:34.626598');
INSERT INTO "django_migrations" VALUES(65,'notifications','0003_times_from_the_database','2027-01-02 08:54:34.764157');
INSERT INTO "django_migrations" VALUES(66,'notifications','0004_details_and_recipients','2027-01-02 08:54:34.964566');
INSERT INTO "django_migrations" VALUES(67,'sessions','0001_initial','2027-01-02 08:54:34.976391');
INSERT INTO "django_migrations" VALUES(68,'socialaccount','0001_initial','2027-01-02 08:54:35.165711');
INSERT INTO "django_migrations" VALUES(69,'socialaccount','0002_token_max_lengths','2027-01-02 08:54:35.255446');
INSERT INTO "django_migrations" VALUES(70,'socialaccount','0003_extra_data_default_dict','2027-01-02 08:54:35.285776');
INSERT INTO "django_migrations" VALUES(71,'socialaccount','0004_app_provider_id_settings','2027-01-02 08:54:35.363693');
INSERT INTO "django_migrations" VALUES(72,'socialaccount','0005_socialtoken_nullable_app','2027-01-02 08:54:35.452665');
INSERT INTO "django_migrations" VALUES(73,'socialaccount','0006_alter_socialaccount_extra_data','2027-01-02 08:54:35.503158');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "mfa_authenticator" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "type" varchar(20) NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "created_at" datetime NOT NULL, "last_used_at" datetime NULL);
INSERT INTO "mfa_authenticator" VALUES(1,'totp','{"secret": "RiK+qH7kD3iWaQNciDJC7c0imDRzwkVwgBFLSUiFCoOl3Rh4KvAX5Tsuiu+8ZNvlNoxAdWBHWz2NYZPJUSzQlJc9qREQvyLc"}',5,'2027-01-02 08:54:37.006752',NULL);
INSERT INTO "mfa_authenticator" VALUES(2,'totp','{"secret": "7/PVDAWGllGUaz+WxK1xxiC8xIZz9DO7emEKvGZ0AD8uBYf5jhKZLzPPfvrkamK8ThPoSr5CmOSUFpY1pJuAchBcIINGamz4", "secondkey_unconfirmed": true}',2,'2027-01-02 08:54:37.027680',NULL);
CREATE TABLE "monitoring_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incident" varchar(200) NOT NULL UNIQUE, "detector" varchar(64) NOT NULL, "summary" text NOT NULL, "chart" text NOT NULL, "actions" text NOT NULL, "response" varchar(16) NOT NULL, "raised_at" datetime NOT NULL, "last_seen_at" datetime NOT NULL, "state" varchar(16) NOT NULL, "closed_at" datetime NULL, "closed_by" varchar(32) NOT NULL, "note" text NOT NULL, "began_at" datetime NULL, "closed_version" integer unsigned NOT NULL CHECK ("closed_version" >= 0), "peak" real NULL, "tools" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0));
INSERT INTO "monitoring_alert" VALUES(1,'sample','rate','A sample alert.','{}','["3c7eb731-bdf6-4240-9f85-5e032d51bbf8"]','alert','2027-01-02 08:54:39.599151','2027-01-02 08:54:39.589686','open',NULL,'','','2027-01-02 08:54:39.300278',0,0.0,'{"refund":1}',1);
CREATE TABLE "monitoring_alert_agents" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_alert_agents" VALUES(1,1,1);
CREATE TABLE "monitoring_alertitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "kind" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "cause" varchar(64) NOT NULL, "at" datetime NOT NULL, "is_counted" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "action_id" char(32) NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_item_per_key" UNIQUE ("alert_id", "key"));
INSERT INTO "monitoring_alertitem" VALUES(1,'3c7eb731-bdf6-4240-9f85-5e032d51bbf8','action','refund','','2027-01-02 08:54:39.300278',1,1,'3c7eb731bdf642409f855e032d51bbf8',1,1);
CREATE TABLE "monitoring_memory" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "content" text NOT NULL);
INSERT INTO "monitoring_memory" VALUES(1,'agent:bot','{"format":1,"tracks":{"violations":{"streams":{"":{"recent":[[1798880078.989802,""]]}}},"rate":{"streams":{"count":{"baseline":{"newer":{"count":1,"first":1798872600.0,"last":1798872600.0,"tally":{"0":1.0}}},"recent":[[1798872877.047198,"4202cda0-6591-43ee-a66a-32027d9ab80c"],[1798880077.466632,"0079310c-33a0-481e-a34e-6ac51e0e6c93"],[1798880077.613142,"62132da6-f792-4bdf-bf69-44ab146d220d"],[1798880077.820529,"69196712-0877-49a6-acee-0ae9d728b567"],[1798880077.916936,"e73ba019-19dc-4e30-b5ea-4e7bef890dda"],[1798880077.989052,"9bb70ca6-ff64-4667-91dd-564f0973cf83"],[1798880078.060734,"bd3c0019-c6bf-4264-8cf5-6ff9c7b9d153"],[1798880078.182812,"f829f650-cae2-4c97-bec2-4ede36799317"],[1798880078.518281,"fc300f61-ed17-4bcb-b127-4fc0801e3074"],[1798880078.621744,"e877b756-9685-4d43-8d56-53aa0503e259"],[1798880078.700659,"ca146f46-90a4-4d95-944a-71277502400a"],[1798880079.031931,"f57033df-c222-47d8-b574-2b78b147ea20"],[1798880079.235565,"cb915f2c-c039-4de0-bd32-7c6d1496f3af"],[1798880079.300278,"3c7eb731-bdf6-4240-9f85-5e032d51bbf8"],[1798880079.334437,"15a0dacd-623d-4533-93fa-93bef4b62452"],[1798880079.404978,"1e842b27-0417-4ba3-9b26-1f2530bbac22"],[1798880079.450785,"90d32878-da64-413f-a191-c8d8c4de1bb8"],[1798880079.554577,"e5eea6c0-4525-4e6c-8e02-78dcbb07f592"]],"window":600.0,"slices":[[29981334,17.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":18,"first":1798872877.047198,"last":1798880079.554577,"tally":{"596e8e40":5.0,"all":18.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}},"recent":[[1500417600.0,"4202cda0-6591-43ee-a66a-32027d9ab80c"],[4265669959.0,"0079310c-33a0-481e-a34e-6ac51e0e6c93"],[1500417600.0,"62132da6-f792-4bdf-bf69-44ab146d220d"],[4265669959.0,"69196712-0877-49a6-acee-0ae9d728b567"],[4265669959.0,"e73ba019-19dc-4e30-b5ea-4e7bef890dda"],[4265669959.0,"9bb70ca6-ff64-4667-91dd-564f0973cf83"],[1500417600.0,"bd3c0019-c6bf-4264-8cf5-6ff9c7b9d153"],[1500417600.0,"f829f650-cae2-4c97-bec2-4ede36799317"],[4265669959.0,"fc300f61-ed17-4bcb-b127-4fc0801e3074"],[610235569.0,"e877b756-9685-4d43-8d56-53aa0503e259"],[4265669959.0,"ca146f46-90a4-4d95-944a-71277502400a"],[4265669959.0,"f57033df-c222-47d8-b574-2b78b147ea20"],[4048726959.0,"cb915f2c-c039-4de0-bd32-7c6d1496f3af"],[4265669959.0,"3c7eb731-bdf6-4240-9f85-5e032d51bbf8"],[4265669959.0,"15a0dacd-623d-4533-93fa-93bef4b62452"],[4265669959.0,"1e842b27-0417-4ba3-9b26-1f2530bbac22"],[1500417600.0,"90d32878-da64-413f-a191-c8d8c4de1bb8"],[3709252180.0,"e5eea6c0-4525-4e6c-8e02-78dcbb07f592"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798880077.466632,"last":1798880079.404978,"tally":{"all":10.0,"sum":87.7665,"squares":834.3843809499999}}},"recent":[[6.2146,"0079310c-33a0-481e-a34e-6ac51e0e6c93"],[10.5966,"69196712-0877-49a6-acee-0ae9d728b567"],[10.7364,"e73ba019-19dc-4e30-b5ea-4e7bef890dda"],[6.3969,"9bb70ca6-ff64-4667-91dd-564f0973cf83"],[10.7579,"fc300f61-ed17-4bcb-b127-4fc0801e3074"],[6.5511,"ca146f46-90a4-4d95-944a-71277502400a"],[6.9078,"f57033df-c222-47d8-b574-2b78b147ea20"],[10.779,"3c7eb731-bdf6-4240-9f85-5e032d51bbf8"],[13.1224,"15a0dacd-623d-4533-93fa-93bef4b62452"],[5.7038,"1e842b27-0417-4ba3-9b26-1f2530bbac22"]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798880078.621744,"last":1798880078.621744,"tally":{"all":1.0,"sum":7.1309,"squares":50.849734809999994}}},"recent":[[7.1309,"e877b756-9685-4d43-8d56-53aa0503e259"]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798880079.235565,"last":1798880079.235565,"tally":{"all":1.0,"sum":7.0031,"squares":49.04340961}}},"recent":[[7.0031,"cb915f2c-c039-4de0-bd32-7c6d1496f3af"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798880077.466632,"last":1798880079.404978,"tally":{"all":10.0,"near":0.0}}},"recent":[[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798880078.621744,"last":1798880078.621744,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798880079.235565,"last":1798880079.235565,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":18,"first":1798872877.047198,"last":1798880079.554577,"tally":{"596e8e40":5.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}}},"reasons":{"baseline":{"newer":{"count":1,"first":1798880079.300278,"last":1798880079.300278,"tally":{"1081":1.0,"792e":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"baseline":{"newer":{"count":1,"first":1798871400.0,"last":1798871400.0,"tally":{"0":1.0}}},"recent":[[1798880079.554577,"e5eea6c0-4525-4e6c-8e02-78dcbb07f592"]],"met":{"e9d7494d":1798880079.554577},"window":1800.0,"slices":[[9993738,0.0],[9993778,1.0]]},"bytes":{"baseline":{"newer":{"count":1,"first":1798871400.0,"last":1798871400.0,"tally":{"24":1.0}}},"recent":[[1798872877.047198,"4202cda0-6591-43ee-a66a-32027d9ab80c"],[1798880077.466632,"0079310c-33a0-481e-a34e-6ac51e0e6c93"],[1798880077.613142,"62132da6-f792-4bdf-bf69-44ab146d220d"],[1798880077.820529,"69196712-0877-49a6-acee-0ae9d728b567"],[1798880077.916936,"e73ba019-19dc-4e30-b5ea-4e7bef890dda"],[1798880077.989052,"9bb70ca6-ff64-4667-91dd-564f0973cf83"],[1798880078.060734,"bd3c0019-c6bf-4264-8cf5-6ff9c7b9d153"],[1798880078.182812,"f829f650-cae2-4c97-bec2-4ede36799317"],[1798880078.518281,"fc300f61-ed17-4bcb-b127-4fc0801e3074"],[1798880078.621744,"e877b756-9685-4d43-8d56-53aa0503e259"],[1798880078.700659,"ca146f46-90a4-4d95-944a-71277502400a"],[1798880079.031931,"f57033df-c222-47d8-b574-2b78b147ea20"],[1798880079.235565,"cb915f2c-c039-4de0-bd32-7c6d1496f3af"],[1798880079.300278,"3c7eb731-bdf6-4240-9f85-5e032d51bbf8"],[1798880079.334437,"15a0dacd-623d-4533-93fa-93bef4b62452"],[1798880079.404978,"1e842b27-0417-4ba3-9b26-1f2530bbac22"],[1798880079.450785,"90d32878-da64-413f-a191-c8d8c4de1bb8"],[1798880079.554577,"e5eea6c0-4525-4e6c-8e02-78dcbb07f592"]],"window":1800.0,"slices":[[9993738,59.0],[9993778,939.0]]}}},"reported-rate":{"streams":{"count":{"recent":[[1798880079.26987,""]],"window":600.0,"slices":[[29981334,1.0]]}}},"reported-novelty":{}},"touches":{"c46305f9":[1798880079.450785,"90d32878-da64-413f-a191-c8d8c4de1bb8"],"a28ab8aa":[1798880077.466632,"0079310c-33a0-481e-a34e-6ac51e0e6c93"],"696ebadb":[1798880077.820529,"69196712-0877-49a6-acee-0ae9d728b567"],"a0c2b875":[1798880077.916936,"e73ba019-19dc-4e30-b5ea-4e7bef890dda"],"100c6c6d":[1798880077.989052,"9bb70ca6-ff64-4667-91dd-564f0973cf83"],"dd440e2e":[1798880078.518281,"fc300f61-ed17-4bcb-b127-4fc0801e3074"],"351021f5":[1798880078.621744,"e877b756-9685-4d43-8d56-53aa0503e259"],"5367f661":[1798880078.700659,"ca146f46-90a4-4d95-944a-71277502400a"],"40f8adcf":[1798880079.031931,"f57033df-c222-47d8-b574-2b78b147ea20"],"58113faf":[1798880079.235565,"cb915f2c-c039-4de0-bd32-7c6d1496f3af"],"f619bd3e":[1798880079.300278,"3c7eb731-bdf6-4240-9f85-5e032d51bbf8"],"da2e9ae4":[1798880079.334437,"15a0dacd-623d-4533-93fa-93bef4b62452"],"d6f4bfb6":[1798880079.404978,"1e842b27-0417-4ba3-9b26-1f2530bbac22"]}}');
INSERT INTO "monitoring_memory" VALUES(2,'fleet','{"format":1,"tracks":{"coordination":{"streams":{"":{"baseline":{"older":{"count":2,"first":1798872877.047198,"last":1798880077.466632}}}}}}}');
INSERT INTO "monitoring_memory" VALUES(3,'agent:other-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798880078.923192,"66b3531b-905c-40fa-8848-5629880bd2f8"]],"window":600.0,"slices":[[29981334,1.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":1,"first":1798880078.923192,"last":1798880078.923192,"tally":{"fe40f547":1.0,"all":1.0}}},"recent":[[4265669959.0,"66b3531b-905c-40fa-8848-5629880bd2f8"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798880078.923192,"last":1798880078.923192,"tally":{"all":1.0,"sum":6.8024,"squares":46.272645759999996}}},"recent":[[6.8024,"66b3531b-905c-40fa-8848-5629880bd2f8"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798880078.923192,"last":1798880078.923192,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":1,"first":1798880078.923192,"last":1798880078.923192,"tally":{"fe40f547":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"window":1800.0,"slices":[[9993778,0.0]]},"bytes":{"recent":[[1798880078.923192,"66b3531b-905c-40fa-8848-5629880bd2f8"]],"window":1800.0,"slices":[[9993778,53.0]]}}}},"touches":{"fda9dc8d":[1798880078.923192,"66b3531b-905c-40fa-8848-5629880bd2f8"]}}');
CREATE TABLE "monitoring_progress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "job" varchar(32) NOT NULL UNIQUE, "version" bigint unsigned NOT NULL CHECK ("version" >= 0), "holder" varchar(32) NOT NULL, "held_until" datetime NOT NULL, "started_at" datetime NOT NULL, "state" text NOT NULL);
INSERT INTO "monitoring_progress" VALUES(1,'detectors',1,'1b99038ad84a98b84c3d615023c161bb','2027-01-02 08:54:45.563218','2027-01-02 08:54:39.563218','{"agent:1":63,"agent:3":3,"administration":18}');
CREATE TABLE "monitoring_runevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "run" varchar(200) NOT NULL, "type" varchar(64) NOT NULL, "data" text NOT NULL, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "input_tokens" integer unsigned NOT NULL CHECK ("input_tokens" >= 0), "output_tokens" integer unsigned NOT NULL CHECK ("output_tokens" >= 0), "claimed_action" char(32) NULL, "claimed_status" varchar(16) NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_runevent" VALUES(1,'run-1','model.call','{"model":"sample-model","input_tokens":12}','2027-01-02 08:54:39.269870',54,42,12,0,NULL,'',1,NULL);
CREATE TABLE "monitoring_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL UNIQUE, "host" varchar(255) NOT NULL, "pid" integer unsigned NOT NULL CHECK ("pid" >= 0), "concurrency" integer unsigned NOT NULL CHECK ("concurrency" >= 0), "started_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "clock_offset" real NOT NULL, "heard_at" datetime NULL, "is_stalled" bool NOT NULL);
CREATE TABLE "notifications_channel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(8) NOT NULL, "active" bool NOT NULL, "since" datetime NOT NULL, "every_group" bool NOT NULL, "url" varchar(2000) NOT NULL, "slack_channel" varchar(80) NOT NULL, "host" varchar(253) NOT NULL, "port" integer unsigned NOT NULL CHECK ("port" >= 0), "security" varchar(8) NOT NULL, "username" varchar(254) NOT NULL, "sender" varchar(254) NOT NULL, "recipients" text NOT NULL, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "encrypted_signing_secret" BLOB NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "alerts" varchar(4) NOT NULL, "details" bool NOT NULL);
INSERT INTO "notifications_channel" VALUES(1,'sample','slack',0,'2027-01-02 08:54:39.647194',0,'http://127.0.0.1:12902','C0SAMPLE','',587,'starttls','','','',X'78BF2CC747FD165C0B070F10F041E0D1BC3B299599641CD795F3DE877A74823711928D02A9DF93BE905D2D70E6542C66C17C36DBADC589E27696623514A29A1780EE9D2F1EC6980CA500D40727E71512E1B842730774851CAEDEB45A31ADC465130638082B18217F651FF4014C31D17AE3D4F042E303F5E0466CB2ADB75FBAB79A762CC6E792FE20A7FEF6B5F519D8C6F7966AC38153D6A02701B775B3EB','60a1c4397102af1ef2437c4c64f13b39e3a1da9aa1d6d6f1ac638bd6557aeb80',X'9C2066706994C07D2E8EBED5EB1701E5BBA4AF37CE1A93B957A94353D3BEC13570EC228924B949DA52FDC16C5C68B5C623D9CBA00356B68EB179F6663F',0,NULL,'',1);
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
INSERT INTO "policies_grant" VALUES(1,'',NULL,'2027-01-02 08:54:36.369731',1,1);
INSERT INTO "policies_grant" VALUES(2,'',NULL,'2027-01-02 08:54:36.369731',1,2);
INSERT INTO "policies_grant" VALUES(3,'',NULL,'2027-01-02 08:54:36.369731',1,3);
INSERT INTO "policies_grant" VALUES(4,'',NULL,'2027-01-02 08:54:36.369731',3,2);
INSERT INTO "policies_grant" VALUES(5,'',NULL,'2027-01-02 08:54:36.449983',1,4);
INSERT INTO "policies_grant" VALUES(6,'',NULL,'2027-01-02 08:54:39.203204',1,7);
CREATE TABLE "policies_limit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "per" varchar(8) NOT NULL, "window" varchar(16) NOT NULL, "max_count" bigint unsigned NULL CHECK ("max_count" >= 0), "max_amount" varchar(64) NOT NULL, "currency" varchar(3) NOT NULL, "counts" varchar(16) NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_limit" VALUES(1,'deny',1,0,'','','daily','[]','agent','24h',500,'','','all',NULL,NULL);
CREATE TABLE "policies_mask" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "path" text NOT NULL, "source_tool" varchar(64) NOT NULL, "source_path" text NOT NULL, CONSTRAINT "one_mask_per_source" UNIQUE ("tool", "path", "source_tool", "source_path"));
INSERT INTO "policies_mask" VALUES(1,'send_message','args.text','send_message','args.text');
CREATE TABLE "policies_monitor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "response" varchar(16) NOT NULL, "settings" text NOT NULL);
CREATE TABLE "policies_policyversion" ("number" integer unsigned NOT NULL PRIMARY KEY CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "document" text NOT NULL, "source" varchar(16) NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "policies_policyversion" VALUES(1,'d86e82aaf6e54f5220f34dfa177663c3b57442afe718a8696f287cbca2aa70e0','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}]},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"}}],"rules":[{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 08:54:36.386322');
INSERT INTO "policies_policyversion" VALUES(2,'458bab21a67762b02d289b333ed18286f60c6f1552c8f85808b952509e9daeab','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 08:54:36.456034');
INSERT INTO "policies_policyversion" VALUES(3,'9edf588568ab7134d112b241a6061b9c398134dcdae71485df2aaa11aa7fa342','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 08:54:39.148113');
INSERT INTO "policies_policyversion" VALUES(4,'ec2e5b97646f16a986105201edacd4af6a71c6d5c7f01acd0e06b277d5c67839','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12902/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h","visible_to":["it"],"sensitive":["args.text"]}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-02 08:54:39.209364');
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',73);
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
