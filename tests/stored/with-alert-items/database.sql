BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "agents_agent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "zone" varchar(64) NOT NULL, "context" varchar(8) NOT NULL, "mode" varchar(16) NOT NULL, "active" bool NOT NULL, "created_at" datetime NOT NULL, "rate_started" real NOT NULL, "rate_used" integer unsigned NOT NULL CHECK ("rate_used" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_agent" VALUES(1,'bot','','default','agent','normal',1,'2027-01-01 07:14:48.540783',1.79878768896002507208e+09,21,3);
INSERT INTO "agents_agent" VALUES(2,'new-bot','','default','agent','normal',1,'2027-01-01 07:14:48.543766',0.0,0,NULL);
INSERT INTO "agents_agent" VALUES(3,'other-bot','','default','agent','supervised',1,'2027-01-01 07:14:48.544773',1.79878768935180497175e+09,1,NULL);
CREATE TABLE "agents_halt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "scope" varchar(8) NOT NULL, "name" varchar(64) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "lifted_at" datetime NULL, "lift_reason" text NOT NULL, "lifted_by" varchar(32) NOT NULL);
INSERT INTO "agents_halt" VALUES(1,'agent','other-bot','A sample halt.','cli','2027-01-01 07:14:49.614497',NULL,'','');
CREATE TABLE "agents_key" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "prefix" varchar(24) NOT NULL UNIQUE, "hash" varchar(64) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "last_used_at" datetime NULL, "expires_at" datetime NULL, "revoked_at" datetime NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_key" VALUES(1,'skey_0f83623d51','49b0a8a376c59ee175a725f2bed921d390f1f26dc3be34de993cc3fa1f08677f','2027-01-01 07:14:48.595948','2027-01-01 07:14:48.957823',NULL,NULL,1);
INSERT INTO "agents_key" VALUES(2,'skey_4499bbead9','7bdd430b9c0824937b4bd4af94efd263e9f0c9d7e76928114660150423df4473','2027-01-01 07:14:48.597387','2027-01-01 07:14:49.350044',NULL,NULL,3);
INSERT INTO "agents_key" VALUES(3,'skey_208deb303c','1eff943a31d07421d85a475fea330187874c8fa14dbb6b4a272ae77527d8815b','2027-01-01 07:14:49.611443',NULL,NULL,'2027-01-01 07:14:49.612433',2);
CREATE TABLE "agents_modechange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "reason" text NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_modechange" VALUES(1,'supervised','A sample supervision.','cli','2027-01-01 07:14:49.609858',3);
CREATE TABLE "agents_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "hash" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "arguments" text NOT NULL, "run" text NOT NULL, "max_uses" integer unsigned NULL CHECK ("max_uses" >= 0), "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "agents_token" VALUES(1,'cb33a25cfbea0fc4466dda5a04d0464fb67e5699dbae20f3a08db2bb9474acfb','["refund"]','{}','',3,'2027-01-01 07:14:49.278578','2027-01-01 07:24:49.278578',1);
CREATE TABLE "agents_zone" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "accepts_from" text NOT NULL);
CREATE TABLE "approvals_action" ("id" char(32) NOT NULL PRIMARY KEY, "zone" varchar(64) NOT NULL, "tool" varchar(64) NOT NULL, "effect" varchar(8) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "first_fingerprint" varchar(64) NULL, "facts" text NOT NULL, "reason" text NOT NULL, "run" varchar(200) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "definition" varchar(64) NOT NULL, "salt" varchar(32) NOT NULL, "digest" varchar(64) NOT NULL, "idempotency_key" varchar(255) NOT NULL, "request_digest" varchar(64) NOT NULL, "created_at" datetime NOT NULL, "trace" text NOT NULL, "judged_at" datetime NULL, "supervised" bool NOT NULL, "requirements" text NOT NULL, "reviewed" bool NOT NULL, "delay" bigint NOT NULL, "status" varchar(16) NOT NULL, "reasons" text NOT NULL, "comment" text NOT NULL, "expires_at" datetime NOT NULL, "updated_at" datetime NOT NULL, "ended_at" datetime NULL, "denied_at" datetime NULL, "lifted_at" datetime NULL, "decided_at" datetime NULL, "needs_attention" bool NOT NULL, "counted_at" datetime NULL, "wake_at" datetime NULL, "due_at" datetime NULL, "fetch_claim" char(32) NULL, "fetches" smallint unsigned NOT NULL CHECK ("fetches" >= 0), "fact_report" text NOT NULL, "claim" char(32) NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "last_attempt_at" datetime NULL, "may_have_run" bool NOT NULL, "first_sent_at" datetime NULL, "result" text NULL, "error" text NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "key_id" bigint NOT NULL REFERENCES "agents_key" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED, "held_by" varchar(64) NULL, "looks" smallint unsigned NOT NULL CHECK ("looks" >= 0), "whole_result" text NULL, "erased_at" datetime NULL, "receipt" varchar(255) NULL, "step" varchar(8) NULL, "subject_key" varchar(320) NOT NULL, "retry_of_id" char(32) NULL UNIQUE REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "loose_fingerprint" varchar(64) NULL, "first_loose_fingerprint" varchar(64) NULL);
INSERT INTO "approvals_action" VALUES('4a2239e2756148bda0be5e4237b1ffd7','default','send_message','write','{"to":"a@example.com","text":"Nobody will decide this."}','02b4dd4f62291792f41115bedd8b8cbc7fb82a535ef74322772e918296518d03',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','e02c22b047657f1f0e307d4e09f50a56','90e2c37476da7b54959cc65565492bf02660dbcb3322ef7104f759d4f83af091','','','2027-01-01 05:14:48.816263','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-01 05:14:48.816263',0,'[{"group":"reviewers","approvals":1}]',1,0,'expired','[{"code":"expired","message":"Nobody decided it in time."}]','','2027-01-01 06:14:48.816263','2027-01-01 07:14:48.947095','2027-01-01 07:14:48.947095',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"expired","message":"Nobody decided it in time."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('c50017a057c945fd8d32cfcdc75bcd66','default','refund','write','{"customer_id":"c-1","amount":500,"notify":true}','164059462e7f0505250de3eade330be3338785183c4e8acbf2c6d8e20152924d',NULL,'{}','Zoë said "non" \ 	
\N   %s 𝄞 ','run-1','["Refund ","USD 5.00"," to ","c-1",""]',500,'USD','customer','c-1',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','49cf74c5de4c2ec7812e3dc7a262f770','c77cd83b1362b7f4a851b68a3498b622120b77614fe0389e54f0e0ee5c27b99e','first','2cbc33ff2661cb0c8c71653cfca628f1de2a100845184142c4a3dcaff2aed651','2027-01-01 07:14:48.960025','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 5.00, is in the band up to USD 100.00.","figures":{"total":500,"currency":"USD"}}]','2027-01-01 07:14:48.960025',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-29 07:14:48.960025','2027-01-01 07:14:49.040540','2027-01-01 07:14:49.040540',NULL,NULL,NULL,0,'2027-01-01 07:14:48.963816',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:48.963816',0,'2027-01-01 07:14:48.963816','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c1',NULL,'bff3cac74e91a99786daf01bfcca728beb205e8a0bdb85979f00fe30165b8e0a',NULL);
INSERT INTO "approvals_action" VALUES('2b7d3bce51b34a0fadf8e85303a32b3f','default','send_message','write','{"to":"a@example.com","extra":{"z":9007199254740991,"a":[0.1,1e-07,null],"":"Zoë said \"non\" \\ \t\r\n\\N   %s 𝄞 "}}','546560e665eec7c62b6c6f1df137b27510d4e99f80aacc2cc6e944ad742aa3f3',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','95fa488fce9ee9df6214f039c91e5e32','ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05','','','2027-01-01 07:14:49.052412','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-01 07:14:49.052412',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-01 08:14:49.067434','2027-01-01 07:14:49.094730','2027-01-01 07:14:49.094730',NULL,NULL,'2027-01-01 07:14:49.067434',0,'2027-01-01 07:14:49.088508',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.088508',0,'2027-01-01 07:14:49.088508','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('ed2ac660dfeb4251a0b73304e8cfede6','default','refund','write','{"customer_id":"c-2","amount":40000,"notify":true}','c4d051b13216f37c5196f2386f7767c9d51e165fe4dcb15226f28f0cf41e74a3','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','{}','','','["Refund ","USD 400.00"," to ","c-2",""]',40000,'USD','customer','c-2',2,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','0f76f01780eae45cf6044bf7ee67e61b','002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997','','','2027-01-01 07:14:49.105132','[{"code":"tier","outcome":"review","explanation":"The amount, USD 400.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":40000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-01 07:14:49.105132',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"approved","message":"A reviewer approved it."}]','','2036-12-29 07:14:49.113272','2027-01-01 07:14:49.126244','2027-01-01 07:14:49.126244',NULL,NULL,'2027-01-01 07:14:49.113272',0,'2027-01-01 07:14:49.120907',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.120907',0,'2027-01-01 07:14:49.120907','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c2',NULL,'42b851dc72489939916ccd875835704599ee15df79eb9f4d82cb3738d80f0efa','70e1af055c12ee8fb7145783f2dd91bc074f1bbcdacb1aa5473c075dd8c2be8d');
INSERT INTO "approvals_action" VALUES('241e8c8571fd4b7bac4fa749ee2fd9f0','default','refund','write','{"customer_id":"c-3","amount":46000,"notify":true}','63dd0fa219dd850c724003e6cc2900ebc9acf8ec8f04f5d8127d18e45dde4d1b',NULL,'{}','','','["Refund ","USD 460.00"," to ","c-3",""]',46000,'USD','customer','c-3',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','e57665f495351d00dc45cf4a6bfc5c80','49e87ece65b7f235245ff29722601b63276ad6860d67806b912515ec98b9bc8d','','','2027-01-01 07:14:49.136230','[{"code":"tier","outcome":"review","explanation":"The amount, USD 460.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":46000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-01 07:14:49.136230',0,'[{"group":"reviewers","approvals":1}]',1,0,'denied','[{"code":"denied","message":"A reviewer denied it. Sending it again will not help."}]','Not owed.','2036-12-29 07:14:49.136230','2027-01-01 07:14:49.141489','2027-01-01 07:14:49.141489','2027-01-01 07:14:49.141489',NULL,'2027-01-01 07:14:49.141489',0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c3',NULL,'2d6ba2cef17d76cf0b4b062c5b812e14641a6c7dfbe138a45f3f9422933bb090',NULL);
INSERT INTO "approvals_action" VALUES('aa211d375e9c4f1686bde00915b4001c','default','refund','write','{"customer_id":"c-4","amount":600,"notify":true}','1ea3bfca245b37eb327e6cd11046c0d8390f56ffde013cdfc4f7143953983bfe',NULL,'{}','','','["Refund ","USD 6.00"," to ","c-4",""]',600,'USD','customer','c-4',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','78cfab4a8cd56e7f738fae17fd565d88','bcbca629ddf79133e76efc2aef6a41f94796392caa930bf2d9e53935aed6ddb4','','','2027-01-01 07:14:49.154308','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 6.00, is in the band up to USD 100.00.","figures":{"total":600,"currency":"USD"}}]','2027-01-01 07:14:49.154308',0,'[]',0,0,'failed','[{"code":"receiver-error","message":"The receiver answered 422."}]','','2036-12-29 07:14:49.154308','2027-01-01 07:14:49.161179','2027-01-01 07:14:49.161179',NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.156605',0,'2027-01-01 07:14:49.156605','{"status":422,"body":{"error":"No such customer."}}','{"code":"receiver-error","message":"The receiver answered 422."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c4',NULL,'0b2a58b346f64d14a982e3dbe5f884c3e4c82e5a9ce0c702074825b590ea1c42',NULL);
INSERT INTO "approvals_action" VALUES('39cbaa240d8a45b58ac33d115380eb38','default','send_message','write','{"to":"a@example.com","text":"The reply to this is lost."}','2e8381c038eeb6cc5c2e2daa524c220fed153c1d68febfbe1c94d637aa7d902f',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','0900c1a35759ef5e84ab69955b781eb6','37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76','','','2027-01-01 07:14:49.171177','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-01 07:14:49.171177',0,'[{"group":"reviewers","approvals":1}]',1,0,'unknown','[{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}]','','2027-01-01 08:14:49.176357','2027-01-01 07:14:49.185777','2027-01-01 07:14:49.185777',NULL,NULL,'2027-01-01 07:14:49.176357',1,'2027-01-01 07:14:49.181683',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.181683',1,'2027-01-01 07:14:49.181683',NULL,'{"code":"no-reply","message":"The connection ended without a valid reply. It may have taken effect. Do not send it again: a person will find out."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('1a8834a19af94f5c99f228033b728217','default','send_message','write','{"to":"a@example.com","text":"This is settled."}','cdbe7e21dad95d64f6f01575c4addb41974a86c0910732875b9932cb4a5544d4',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','e995298e9711b2991333a21e04db8213','e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5','','','2027-01-01 07:14:49.197464','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-01 07:14:49.197464',0,'[{"group":"reviewers","approvals":1}]',1,0,'succeeded','[{"code":"settled","message":"A person checked: it took effect."}]','','2027-01-01 08:14:49.202929','2027-01-01 07:14:49.217769','2027-01-01 07:14:49.213029',NULL,NULL,'2027-01-01 07:14:49.202929',0,'2027-01-01 07:14:49.208369',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.208369',1,'2027-01-01 07:14:49.208369',NULL,NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('15c62fadbb1546f8ace0faa22e800d29','default','refund','write','{"customer_id":"c-5","amount":47000,"notify":true}','af26bcfef30a995934c112e5bfa755a6f25e39e5c9674bd7c67cd21852f4237c',NULL,'{}','','','["Refund ","USD 470.00"," to ","c-5",""]',47000,'USD','customer','c-5',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','2f4d07d0202eac7a391cc82af413f8cf','b631e6b24d175e5e116247923f8a51f546b7166865a1eca4fbb4a03117a79eb9','','','2027-01-01 07:14:49.229000','[{"code":"tier","outcome":"review","explanation":"The amount, USD 470.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":47000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-01 07:14:49.229000',0,'[{"group":"reviewers","approvals":1}]',1,0,'cancelled','[{"code":"cancelled","message":"The agent cancelled it."}]','','2036-12-29 07:14:49.229000','2027-01-01 07:14:49.239908','2027-01-01 07:14:49.239908',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,'{"code":"cancelled","message":"The agent cancelled it."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c5',NULL,'d5305314ed9e8a2a8d4f03633df5148123d4418b6b95875c87a975fc23ff3a06',NULL);
INSERT INTO "approvals_action" VALUES('4926c8d490a74d26a306c39c547d799d','default','cancel_order','write','{"order_id":"o-1"}','b2e6b3b235487eb169efcf4e0890acb607c81902b5d05fbed13dd46d04caa82e',NULL,'{"order":{"status":200,"body":{"total":12.5,"currency":"usd","customer":"c-9","status":"open"}}}','','','["Cancel ","o-1"," of ","c-9",", worth ","USD 12.50",""]',1250,'USD','customer','c-9',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','6c839ceb50ceb3bcd94f422567885026','d2921424ed62d4f71c4eb84045f6eb65f3616cccb7fefc763c289522d65b2207','','','2027-01-01 07:14:49.251118','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 12.50, is in the band up to USD 100.00.","figures":{"total":1250,"currency":"USD"}}]','2027-01-01 07:14:49.258906',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2027-01-01 08:14:49.258906','2027-01-01 07:14:49.268742','2027-01-01 07:14:49.268742',NULL,NULL,NULL,0,'2027-01-01 07:14:49.265677',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.265677',0,'2027-01-01 07:14:49.265677','{"status":200,"body":{"ok":true}}',NULL,1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c9',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('e5c4778bccf640c49dfeedb23f7b059a','default','refund','write','{"customer_id":"c-6","amount":700,"notify":true}','54aa360d2c8380ff284691f88596fed2200c2eef7c12f391eb08f9f6fed32f50',NULL,'{}','','','["Refund ","USD 7.00"," to ","c-6",""]',700,'USD','customer','c-6',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','255e619f4665a2917265dd524f42cee3','12d435150ee53f087eaa8ce551b0a16595da85a27864c2f796cf66e7e15b7abb','','','2027-01-01 07:14:49.288855','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 7.00, is in the band up to USD 100.00.","figures":{"total":700,"currency":"USD"}}]','2027-01-01 07:14:49.288855',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-29 07:14:49.288855','2027-01-01 07:14:49.296544','2027-01-01 07:14:49.296544',NULL,NULL,NULL,0,'2027-01-01 07:14:49.292985',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.292985',0,'2027-01-01 07:14:49.292985','{"status":200,"body":{"ok":true}}',NULL,1,1,2,1,NULL,0,NULL,NULL,NULL,NULL,'customer:c6',NULL,'34573fe279d7497b3a8b14c1afad02693f8ca573e96f7052c2ef219f7b4ee6ad',NULL);
INSERT INTO "approvals_action" VALUES('6357f769ad184fd580215103c630ee3a','default','refund','write','{}','',NULL,'{}','','','["Erased action"]',800,'USD','customer','',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','','6b5b0dc478151e1f87119ea46e00f83c1f6fa87c234f6886f772416f5124bdae','','','2027-01-01 07:14:49.306173','[]','2027-01-01 07:14:49.306173',0,'[]',0,0,'succeeded','[{"code":"erased","message":"Its content was erased. Its status still says what became of it."}]','','2036-12-29 07:14:49.306173','2027-01-01 07:14:49.312362','2027-01-01 07:14:49.312362',NULL,NULL,NULL,0,'2027-01-01 07:14:49.308912',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.308912',0,'2027-01-01 07:14:49.308912',NULL,NULL,1,1,2,NULL,NULL,0,NULL,'2027-01-01 07:14:49.325157',NULL,NULL,'',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('7a2c2c2280fb42b792ba71b8870b9979','default','refund','write','{"customer_id":"c-7","amount":900,"notify":true}','2e82c48e517d6e79d8bb202b9044e6cff9ae7ae8fa0a21ab2adaadf196476fd7',NULL,'{}','','','["Refund ","USD 9.00"," to ","c-7",""]',900,'USD','customer','c-7',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','4d90e939114998a456fd0bbeb2351fb0','2af9bafbe91d2771c40187fcb28ccd0a08b661e316a5e23fcf67062e00dcf0a7','','','2027-01-01 07:14:49.351805','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 9.00, is in the band up to USD 100.00.","figures":{"total":900,"currency":"USD"}}]','2027-01-01 07:14:49.351805',0,'[]',0,0,'succeeded','[{"code":"tier","message":"Allowed by policy."}]','','2036-12-29 07:14:49.351805','2027-01-01 07:14:49.360003','2027-01-01 07:14:49.360003',NULL,NULL,NULL,0,'2027-01-01 07:14:49.355752',NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.355752',0,'2027-01-01 07:14:49.355752','{"status":200,"body":{"ok":true}}',NULL,3,2,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c7',NULL,'6fda8d3fdc333931dd8893c73e88f23b506011659aba8721c92e553de1807497',NULL);
INSERT INTO "approvals_action" VALUES('75eef90e602b4e5bbc5a923a67c74049','default','refund','write','{"customer_id":"c-10","amount":1000,"notify":true}','1764131f5b141e583151f528e6b1180ec8ae2b4bd09b1ac3775e6642b416595c',NULL,'{}','','','["Refund ","USD 10.00"," to ","c-10",""]',1000,'USD','customer','c-10',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','cf499ae02733a97bdf357ba89e30c333','f121f721c4a01511906c3acb4edb675a5f89cc9c5be3393ae96a4df1c5ea0828','','','2027-01-01 07:14:49.379326','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 10.00, is in the band up to USD 100.00.","figures":{"total":1000,"currency":"USD"}}]','2027-01-01 07:14:49.379326',0,'[]',0,0,'failed','[{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}]','It bounced.','2036-12-29 07:14:49.379326','2027-01-01 07:14:49.390234','2027-01-01 07:14:49.385680',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.382262',0,'2027-01-01 07:14:49.382262','{"status":200,"body":{"ok":true}}','{"code":"reversed","message":"It took effect, and a person recorded that it was undone since."}',1,1,2,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c10',NULL,'b1d10f7f5206fd2966cbaee9ca3bd8ba10bdcfa08bce0bc193f1243daa6320e8',NULL);
INSERT INTO "approvals_action" VALUES('3eed8b0e606943b3b2395b63168d61e2','default','pay','write','{"customer_id":"C.011","amount":1100,"notify":true}','b5481492a9b8f34f44cc23e9de1930ba25a094ea267b65dcefd6b11c31014db7',NULL,'{}','','','["Refund ","USD 11.00"," to ","C.011",""]',1100,'USD','customer','c.011',1,'ec726bcd753014df41914eebe3827f82f79149bbd83bbe0b13062585be01f2bb','6f9babaca33d43276f622ab86a7d42a4','1b1cdd08f3ea6bc25fefa8caa5e230b318f7b9f33ce2483867ad3b38c322a02b','','','2027-01-01 07:14:49.465002','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 11.00, is in the band up to USD 100.00.","figures":{"total":1100,"currency":"USD"}}]','2027-01-01 07:14:49.465002',0,'[]',0,0,'running','[{"code":"awaiting-receiver","message":"The receiver has it, and has not yet said whether it went through."}]','','2036-12-29 07:14:49.472452','2027-01-01 07:14:49.472452',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2035-03-20 07:14:49.472452','2035-03-20 07:14:49.472452',NULL,0,'{}',NULL,1,'2027-01-01 07:14:49.468591',1,'2027-01-01 07:14:49.468591','{"status":201,"body":{"id":"re_sample","status":"PROCESSING"}}',NULL,1,1,4,NULL,NULL,0,NULL,NULL,'re_sample','confirm','customer:c11',NULL,'752b55b60b696a40a4422596c0423b677afa743c9b485dd506dd4b52f4c9e1b5',NULL);
INSERT INTO "approvals_action" VALUES('c5ac7068da004f5f8053e0867043ad5c','default','refund','write','{"customer_id":"c-8","amount":48000,"notify":true}','f119fdb57a2d7cef4ed21ca10f0092bb031b080f98bd90adc105aed830ff71c8',NULL,'{}','Broken on arrival.','','["Refund ","USD 480.00"," to ","c-8",""]',48000,'USD','customer','c-8',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','d553624f7db190ee1d75f05dac2a802f','4b460faf6572a8d6cfd994fa9b6a79c15dc89fa801b3dae480836b850c2a9823','','','2027-01-01 07:14:49.494239','[{"code":"tier","outcome":"review","explanation":"The amount, USD 480.00, is in the band above USD 100.00 and up to USD 1,000.00.","figures":{"total":48000,"currency":"USD"},"group":"reviewers","approvals":1}]','2027-01-01 07:14:49.494239',0,'[{"group":"reviewers","approvals":1}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-29 07:14:49.494239','2027-01-01 07:14:49.494239',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-29 07:14:49.494239',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:c8',NULL,'e3b94a5797c74fe6c7f897a47656865b74b508025eefca7c736da6cdbcc9b574',NULL);
INSERT INTO "approvals_action" VALUES('5129f6aeca844ce18758a31153e8bf32','default','refund','write','{"customer_id":"c-half","amount":500000,"notify":true}','2c267e330be408a07e49bc6e3ad2cc729723d87bc83d26ebd9d8ee837f30a07c',NULL,'{}','','','["Refund ","USD 5,000.00"," to ","c-half",""]',500000,'USD','customer','c-half',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','ed9a4797a2c11a5cb4556ac88d924f23','687a9d1a5e22e58d44c4ff5f4483c1b5e6d8b74a23a40527942db2e4614d22f9','','','2027-01-01 07:14:49.510679','[{"code":"tier","outcome":"review","explanation":"The amount, USD 5,000.00, is in the band above USD 1,000.00 and up to USD 10,000.00.","figures":{"total":500000,"currency":"USD"},"group":"finance","approvals":2}]','2027-01-01 07:14:49.510679',0,'[{"group":"finance","approvals":2}]',1,0,'pending','[{"code":"tier","message":"Needs a reviewer''s approval."}]','','2036-12-29 07:14:49.510679','2027-01-01 07:14:49.524956',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2036-12-29 07:14:49.510679',NULL,NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,NULL,'customer:chalf',NULL,'76284b1615a6ee68cbe2185a95a80037cdebb463d662e1e49fe40391d7c4e8f9',NULL);
INSERT INTO "approvals_action" VALUES('49c3885d1818458a88083be314c58083','default','refund','write','{"customer_id":"c-slow","amount":300,"notify":true}','3811cfb8f9a5e9b3cda81649909c3194ae46891c3f68c466837ba771a33a50b9',NULL,'{}','','','["Refund ","USD 3.00"," to ","c-slow",""]',300,'USD','customer','c-slow',1,'e19de5f5e9f4b879b36ecfbddf19dce4ae38b6a59dd4769320346b3f23b37cdd','7465d6de8e72216777dd005cbdfc757c','f364720a9fc1cdf9eecd7ef91ccd69bfb695246058dfc129536ea98269878a84','','','2027-01-01 07:14:49.539057','[{"code":"tier","outcome":"allow","explanation":"The amount, USD 3.00, is in the band up to USD 100.00.","figures":{"total":300,"currency":"USD"}},{"code":"rule","outcome":"allow","explanation":"Rule cool matches.","name":"cool"}]','2027-01-01 07:14:49.539057',0,'[]',0,259200000000000,'approved','[{"code":"tier","message":"Allowed by policy."},{"code":"rule","message":"Allowed by policy."}]','','2045-03-17 07:14:49.539057','2027-01-01 07:14:49.539057',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2035-03-20 07:14:49.539057','2035-03-20 07:14:49.539057',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','customer:cslow',NULL,'10d3c5905453cf1dbb5dfc1b498c0c5cd49ad4d9ad10db9c72573bae26f79484',NULL);
INSERT INTO "approvals_action" VALUES('07bb092c275e445e834c42a0b14f1368','default','send_message','write','{"to":"a@example.com","text":"Its worker died."}','a601025be226262c2763fd26a276f1124c6ae2482ed92bfddae7de956f4db000',NULL,'{}','','','["Write to ","a@example.com",""]',NULL,'','','',1,'7530d7d639f81bc33890c49804cdbdf6ecf0d2c8cc3aca0854e569ef0dc0aa5a','a3dc023f1bd8f7c0340565c84326d6e3','d0963d57aed372cfe0d9ab2a48b2d1a7cc0379364958a61c9027e654b62fbaf1','','','2027-01-01 07:14:49.550871','[{"code":"default","outcome":"review","explanation":"No tier or rule covers it, and only an explicit yes runs.","group":"reviewers","approvals":1}]','2027-01-01 07:14:49.550871',0,'[{"group":"reviewers","approvals":1}]',1,0,'running','[{"code":"approved","message":"A reviewer approved it."}]','','2027-01-01 08:14:49.556351','2027-01-01 07:14:49.561982',NULL,NULL,NULL,'2027-01-01 07:14:49.556351',0,'9000-01-01 00:00:00','2027-01-01 07:15:29.561982','2027-01-01 07:14:49.556351',NULL,0,'{}','947a37a4da7149c7a7a2b26d478a2b71',1,'2027-01-01 07:14:49.561982',0,'2027-01-01 07:14:49.561982',NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('73dfdf307e8149ea8143fbde5cc3d0d2','default','cancel_order','write','{"order_id":"o-2"}','85c3cb24768a36a172e71c73a609bcd3a38ea58191c9dac94b1bc23ac6b5741f',NULL,'{}','','','["Cancel ","o-2"," of ","…",", worth ","…",""]',NULL,'','','',1,'dfe6c4bc203818499519a82018e3ff8a47147fe6c4f0d24969ab0ae03682e446','a2c95f9cf0a78d26b834e685baf7cd49','c07486aa032792d14543c9256769b3a14c9ea634ca9a193d139be5edcadc47c3','','','2027-01-01 07:14:49.573766','[]',NULL,0,'[]',0,0,'checking','[{"code":"checking","message":"It is being checked. Wait for it."}]','','2027-01-01 08:14:49.573766','2027-01-01 07:14:49.573766',NULL,NULL,NULL,NULL,0,NULL,'2027-01-01 07:14:54.573766','2027-01-01 07:14:49.573766',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'facts','',NULL,NULL,NULL);
INSERT INTO "approvals_action" VALUES('8c06dc2f78284e10b7d1cbc96f102f26','default','get_order','read','{"order_id":"o-1"}','5b75b55bcbfbe40820a1f9964918db1e37a2ef518eb3149b14273372f1f795c4',NULL,'{}','','','["get_order"]',NULL,'','','',1,'c8a2b58bf3823686922d1c5d11aac57372752023299cd98e6162ad47bfd1c6a2','0949e9c929e3e61b483e9977f5b0e647','686c5d102305bb8104beb722f8981d2bdf968625810fe4b2dc77c52dd7a61fc4','','','2027-01-01 07:14:49.584564','[{"code":"rule","outcome":"allow","explanation":"Rule reads-are-free matches.","name":"reads-are-free"}]','2027-01-01 07:14:49.584564',0,'[]',0,0,'approved','[{"code":"rule","message":"Allowed by policy."}]','','2027-01-02 07:14:49.584564','2027-01-01 07:14:49.584564',NULL,NULL,NULL,NULL,0,'9000-01-01 00:00:00','2027-01-01 07:14:54.584564','2027-01-01 07:14:49.584564',NULL,0,'{}',NULL,0,NULL,0,NULL,NULL,NULL,1,1,4,NULL,NULL,0,NULL,NULL,NULL,'call','',NULL,NULL,NULL);
CREATE TABLE "approvals_note" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "text" text NOT NULL, "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "author_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_note" VALUES(1,'A sample note.','2027-01-01 07:14:49.501019','c5ac7068da004f5f8053e0867043ad5c',1);
CREATE TABLE "approvals_rereading" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "tool" varchar(64) NOT NULL, "first_at" datetime NOT NULL, "last_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "approvals_review" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "decision" varchar(8) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "digest" varchar(64) NOT NULL, "groups" text NOT NULL, "comment" text NOT NULL, "reading_ms" integer unsigned NULL CHECK ("reading_ms" >= 0), "created_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewer_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "approvals_review" VALUES(1,'approve',1,'ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05','["reviewers"]','',NULL,'2027-01-01 07:14:49.067434','2b7d3bce51b34a0fadf8e85303a32b3f',1);
INSERT INTO "approvals_review" VALUES(2,'approve',2,'002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997','["reviewers"]','',NULL,'2027-01-01 07:14:49.113272','ed2ac660dfeb4251a0b73304e8cfede6',1);
INSERT INTO "approvals_review" VALUES(3,'deny',1,'49e87ece65b7f235245ff29722601b63276ad6860d67806b912515ec98b9bc8d','["reviewers"]','Not owed.',NULL,'2027-01-01 07:14:49.141489','241e8c8571fd4b7bac4fa749ee2fd9f0',1);
INSERT INTO "approvals_review" VALUES(4,'approve',1,'37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76','["reviewers"]','',NULL,'2027-01-01 07:14:49.176357','39cbaa240d8a45b58ac33d115380eb38',1);
INSERT INTO "approvals_review" VALUES(5,'approve',1,'e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5','["reviewers"]','',NULL,'2027-01-01 07:14:49.202929','1a8834a19af94f5c99f228033b728217',1);
INSERT INTO "approvals_review" VALUES(6,'approve',1,'687a9d1a5e22e58d44c4ff5f4483c1b5e6d8b74a23a40527942db2e4614d22f9','["finance"]','',NULL,'2027-01-01 07:14:49.524956','5129f6aeca844ce18758a31153e8bf32',4);
INSERT INTO "approvals_review" VALUES(7,'approve',1,'d0963d57aed372cfe0d9ab2a48b2d1a7cc0379364958a61c9027e654b62fbaf1','["reviewers"]','',NULL,'2027-01-01 07:14:49.556351','07bb092c275e445e834c42a0b14f1368',1);
CREATE TABLE "approvals_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "arguments" text NOT NULL, "fingerprint" varchar(64) NOT NULL, "headline" text NOT NULL, "amount" bigint unsigned NULL CHECK ("amount" >= 0), "currency" varchar(3) NOT NULL, "subject_kind" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "requirements" text NOT NULL, "delay" bigint NOT NULL, "replaced_at" datetime NOT NULL, "action_id" char(32) NOT NULL REFERENCES "approvals_action" ("id") DEFERRABLE INITIALLY DEFERRED, "editor_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "policy_version_id" integer NOT NULL REFERENCES "policies_policyversion" ("number") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_revision_per_number" UNIQUE ("action_id", "number"));
INSERT INTO "approvals_revision" VALUES(1,1,'4c1528eebc89e1fa9375b134971a9b189e698c545f575114fb3023ecf87f33de','{"customer_id":"c-2","amount":45000,"notify":true}','dab50d8a580ffd00f69f52242f178b3a99661c3d5c74e40e8fb1a733fc31ac22','["Refund ","USD 450.00"," to ","c-2",""]',45000,'USD','customer','c-2','[{"group":"reviewers","approvals":1}]',0,'2027-01-01 07:14:49.113272','ed2ac660dfeb4251a0b73304e8cfede6',1,2);
CREATE TABLE "approvals_searchentry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "action_id" char(32) NOT NULL UNIQUE, "created_at" datetime NOT NULL, "text" text NOT NULL);
INSERT INTO "approvals_searchentry" VALUES(1,'4a2239e2756148bda0be5e4237b1ffd7','2027-01-01 05:14:48.816263','
OUMMNTYMRPQLOSVXUKVYPYOMNRVLZZXR
bot
send_message
write to
a@example.com
nobody will decide this.
');
INSERT INTO "approvals_searchentry" VALUES(2,'c50017a057c945fd8d32cfcdc75bcd66','2027-01-01 07:14:48.960025','
WPKKLRUKPRWTOPZXSXNMWZWXWRPVWXQQ
F.AA
FAA
bot
refund
c-1
run-1
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(3,'2b7d3bce51b34a0fadf8e85303a32b3f','2027-01-01 07:14:49.052412','
MVRXNVWYPLVNOUKZUXZSYSPNKNUNMVNZ
bot
send_message
reviewer
0.1
1e-07
write to
a@example.com
9007199254740991
zoe said "non" \ \n %s 𝄞
');
INSERT INTO "approvals_searchentry" VALUES(5,'ed2ac660dfeb4251a0b73304e8cfede6','2027-01-01 07:14:49.105132','
YXMUWQQKXZYVOMPLUKVRNNKOYSWZYXYQ
EAA.AA
EAAAA
bot
refund
reviewer
c-2
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(7,'241e8c8571fd4b7bac4fa749ee2fd9f0','2027-01-01 07:14:49.136230','
MOLYSWSPRLZXOVRVUWOZUROTYYMZXTZK
EGA.AA
EGAAA
bot
refund
reviewer
c-3
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(9,'aa211d375e9c4f1686bde00915b4001c','2027-01-01 07:14:49.154308','
UUMLLXNRPYTWOZLQSQVXYKKTLPVOKKLW
G.AA
GAA
bot
refund
c-4
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(10,'39cbaa240d8a45b58ac33d115380eb38','2027-01-01 07:14:49.171177','
NTWVUUMOKXSUOPVPSUWNNXLLPNSKYVNS
bot
send_message
reviewer
write to
a@example.com
the reply to this is lost.
');
INSERT INTO "approvals_searchentry" VALUES(12,'1a8834a19af94f5c99f228033b728217','2027-01-01 07:14:49.197464','
LUSSNOULTUZTOZPWTTZMMSKNNVRMSMLR
bot
send_message
reviewer
write to
a@example.com
this is settled.
');
INSERT INTO "approvals_searchentry" VALUES(14,'15c62fadbb1546f8ace0faa22e800d29','2027-01-01 07:14:49.229000','
LPWQMZUXVVLPOQZSUWYKZUUMMYSKKXMT
EHA.AA
EHAAA
bot
refund
c-5
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(15,'4926c8d490a74d26a306c39c547d799d','2027-01-01 07:14:49.251118','
OTMQWSXOTKUROXMQUNKQWNTWPORXRTTX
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
INSERT INTO "approvals_searchentry" VALUES(17,'e5c4778bccf640c49dfeedb23f7b059a','2027-01-01 07:14:49.288855','
YPWORRSVWWZQOKWOTXZYYXVMNZRVKPTU
H.AA
HAA
bot
refund
c-6
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(18,'6357f769ad184fd580215103c630ee3a','2027-01-01 07:14:49.306173','
QNPRZRQTUXLSOZXPSKMLPLKNWQNKYYNU
I.AA
bot
refund
usd
erased action
');
INSERT INTO "approvals_searchentry" VALUES(20,'7a2c2c2280fb42b792ba71b8870b9979','2027-01-01 07:14:49.351805','
RUMWMWMMSKZVOMVRTMVURLVSSRKVTTRT
J.AA
JAA
other-bot
refund
c-7
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(21,'75eef90e602b4e5bbc5a923a67c74049','2027-01-01 07:14:49.379326','
RPYYZTKYQKMVOYPVVWPUTMNUQRWROKOT
BA.AA
BAAA
bot
refund
c-10
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(22,'3eed8b0e606943b3b2395b63168d61e2','2027-01-01 07:14:49.465002','
NYYXSVKYQKQTONVNVMNTPVQNLQSXQLYM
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
INSERT INTO "approvals_searchentry" VALUES(24,'c5ac7068da004f5f8053e0867043ad5c','2027-01-01 07:14:49.494239','
WPUWRKQSXUKKOZPZSKPNYKSQRKONUXPW
EIA.AA
EIAAA
bot
refund
c-8
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(25,'5129f6aeca844ce18758a31153e8bf32','2027-01-01 07:14:49.510679','
PLMTZQUYWUSOOWYLSRPSUNLLPNYSVZNM
FAAA.AA
FAAAAA
bot
refund
treasurer
c-half
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(27,'49c3885d1818458a88083be314c58083','2027-01-01 07:14:49.539057','
OTWNSSPXLSLSOPSUSSKSNVYNLOWPSKSN
D.AA
DAA
bot
refund
c-slow
usd
to
');
INSERT INTO "approvals_searchentry" VALUES(28,'07bb092c275e445e834c42a0b14f1368','2027-01-01 07:14:49.550871','
KRVVKTMWMRPYOOPYSNOWOMUKVLOZLNQS
bot
send_message
reviewer
write to
a@example.com
its worker died.
');
INSERT INTO "approvals_searchentry" VALUES(30,'73dfdf307e8149ea8143fbde5cc3d0d2','2027-01-01 07:14:49.573766','
RNXZXZNKRYSLOTYUSLONZVXYPWWNXKXM
bot
cancel_order
...
o-2
of
cancel
, worth
');
INSERT INTO "approvals_searchentry" VALUES(31,'8c06dc2f78284e10b7d1cbc96f102f26','2027-01-01 07:14:49.584564','
SWKQXWMZRSMSOYLKVRXLWVWTQZLKMZMQ
bot
get_order
o-1
');
CREATE TABLE "approvals_tally" ("subject_key" varchar(320) NOT NULL, "span" integer NOT NULL, "starts_at" datetime NOT NULL, "agent_id" bigint NOT NULL, "tool" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "subject" varchar(255) NOT NULL, "currency" varchar(3) NOT NULL, "reviewed" bool NOT NULL, "actions" bigint NOT NULL, "high" bigint NOT NULL, "low" bigint NOT NULL, PRIMARY KEY ("subject_key", "span", "starts_at", "agent_id", "tool", "zone", "subject", "currency", "reviewed"));
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-01 07:14:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-01 07:00:00',1,'refund','default','','USD',0,3,0,2000);
INSERT INTO "approvals_tally" VALUES('customer:c1',60,'2027-01-01 07:14:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('customer:c1',3600,'2027-01-01 07:00:00',1,'refund','default','c-1','USD',0,1,0,500);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-01 07:14:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-01 07:00:00',1,'send_message','default','','',1,3,0,0);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-01 07:14:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-01 07:00:00',1,'refund','default','','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',60,'2027-01-01 07:14:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('customer:c2',3600,'2027-01-01 07:00:00',1,'refund','default','c-2','USD',1,1,0,40000);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-01 07:14:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-01 07:00:00',1,'cancel_order','default','','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',60,'2027-01-01 07:14:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c9',3600,'2027-01-01 07:00:00',1,'cancel_order','default','c-9','USD',0,1,0,1250);
INSERT INTO "approvals_tally" VALUES('customer:c6',60,'2027-01-01 07:14:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('customer:c6',3600,'2027-01-01 07:00:00',1,'refund','default','c-6','USD',0,1,0,700);
INSERT INTO "approvals_tally" VALUES('',60,'2027-01-01 07:14:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('',3600,'2027-01-01 07:00:00',3,'refund','default','','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',60,'2027-01-01 07:14:00',3,'refund','default','c-7','USD',0,1,0,900);
INSERT INTO "approvals_tally" VALUES('customer:c7',3600,'2027-01-01 07:00:00',3,'refund','default','c-7','USD',0,1,0,900);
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
INSERT INTO "audit_event" VALUES(1,'administration',1,'2027-01-01 07:14:48.493857','user.added','cli',NULL,'{"user":1,"groups":["reviewers"],"admin":false,"active":true}','663fc7f3ff2c155b633085d4c39cb22116058a7cf1233fcb7a6cc2fc775193d6');
INSERT INTO "audit_event" VALUES(2,'administration',2,'2027-01-01 07:14:48.497022','user.added','cli',NULL,'{"user":2,"groups":["reviewers"],"admin":false,"active":true}','aedbf9b3975c2f3f1a51afd427011c034c7c310fb7e85484ddff64d08cbdfe53');
INSERT INTO "audit_event" VALUES(3,'administration',3,'2027-01-01 07:14:48.498818','user.added','cli',NULL,'{"user":3,"groups":["reviewers"],"admin":false,"active":true}','c60f61650546ee255591491b88635e5da0b310a134b5583419988048ed64dedf');
INSERT INTO "audit_event" VALUES(4,'administration',4,'2027-01-01 07:14:48.500706','user.added','cli',NULL,'{"user":4,"groups":["finance"],"admin":false,"active":true}','96a12acc6c158a4e796437c1b3985e6c03572216d26afae398ef7787481a2900');
INSERT INTO "audit_event" VALUES(5,'administration',5,'2027-01-01 07:14:48.502542','user.added','cli',NULL,'{"user":5,"groups":["finance"],"admin":false,"active":true}','92c0bcb661ea45103557497ba07292911247c267e2de4cf58b910953a05e9e11');
INSERT INTO "audit_event" VALUES(6,'administration',6,'2027-01-01 07:14:48.504268','user.added','cli',NULL,'{"user":6,"groups":["it"],"admin":true,"active":true}','341816939060d956ef724b70ab121287c6e8de776ad01b6ff42f93d6c60c5a2d');
INSERT INTO "audit_event" VALUES(7,'administration',7,'2027-01-01 07:14:48.561436','policy.published','cli',NULL,'{"version":1,"digest":"42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b","source":"file"}','d78e558c01a8c9972bd8f494a68e71dfe1df02048f2dfe36ee0dcfc92f77ac84');
INSERT INTO "audit_event" VALUES(8,'administration',8,'2027-01-01 07:14:48.564305','credential.set','cli',NULL,'{"connector":"shop","binding":"3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea"}','c33e38ba034cce7d41ce138234fe853b2200d2c69c516f7f1f1c6de61ba138be');
INSERT INTO "audit_event" VALUES(9,'administration',9,'2027-01-01 07:14:48.594219','policy.published','cli',NULL,'{"version":2,"digest":"0663a8134cc2468c650fcddf972939c6f21ee1d7354b51d9cef5f99cee879d07","source":"file"}','e067b04a7c422169023e192784c17ab90af0710574a69ec01517a9ca81adf61c');
INSERT INTO "audit_event" VALUES(10,'administration',10,'2027-01-01 07:14:48.596374','key.created','cli',NULL,'{"agent":1,"key":1}','227979f33fc0a216a7830ffdaee63811ea974e32be146cb31014a51d09a1bba7');
INSERT INTO "audit_event" VALUES(11,'administration',11,'2027-01-01 07:14:48.597743','key.created','cli',NULL,'{"agent":3,"key":2}','bd3b3f266468c1a45fd8587f6a7bc699e23df9138a1054e5529248f5f2602d33');
INSERT INTO "audit_event" VALUES(12,'administration',12,'2027-01-01 07:14:48.811345','user.factor-added','user:5',NULL,'{"user":5,"factor":"totp"}','327396e74afba3b80cef72212333a7a0cb54c2180cbec46e22d09be28783d41b');
INSERT INTO "audit_event" VALUES(13,'agent:1',1,'2027-01-01 05:14:48.816263','action.proposed','key:1','4a2239e2756148bda0be5e4237b1ffd7','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"90e2c37476da7b54959cc65565492bf02660dbcb3322ef7104f759d4f83af091","terms":"52d51926b59a116d3aaac20e19623d6db9bba144e3823a9865f3ac0b407209f0","semantics":2}','0602f98fa2d16aa9a49eb4e4b9e9b4e6ed1c944c1cecd7e31e07808c12aaf15d');
INSERT INTO "audit_event" VALUES(14,'agent:1',2,'2027-01-01 07:14:48.947095','action.expired','system','4a2239e2756148bda0be5e4237b1ffd7','{"cause":"expired","status":"expired","digest":"90e2c37476da7b54959cc65565492bf02660dbcb3322ef7104f759d4f83af091"}','793bf6c88f692b4151970bad91634004ae9e9531765ef4e5fca591ea1fa10e41');
INSERT INTO "audit_event" VALUES(15,'agent:1',3,'2027-01-01 07:14:48.960025','action.proposed','key:1','c50017a057c945fd8d32cfcdc75bcd66','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"c77cd83b1362b7f4a851b68a3498b622120b77614fe0389e54f0e0ee5c27b99e","terms":"2c1ced3c8b3450d87d62ab8eddc61fdb19f5d1ea1742b349c08c253471ce801d","semantics":2}','4f8a1c4fc18a62a18c8ace518fbde150e9256f133104df5c24f6261e34a0452e');
INSERT INTO "audit_event" VALUES(16,'agent:1',4,'2027-01-01 07:14:48.963816','action.running','worker','c50017a057c945fd8d32cfcdc75bcd66','{"attempt":1,"policy":2,"status":"running","digest":"c77cd83b1362b7f4a851b68a3498b622120b77614fe0389e54f0e0ee5c27b99e","semantics":2}','4c42b60297ce3910cee32c670fe0dc08e71e9d14f1714c692d16496b1fa0b8dd');
INSERT INTO "audit_event" VALUES(17,'agent:1',5,'2027-01-01 07:14:49.040540','action.succeeded','worker','c50017a057c945fd8d32cfcdc75bcd66','{"status":"succeeded","digest":"c77cd83b1362b7f4a851b68a3498b622120b77614fe0389e54f0e0ee5c27b99e"}','22d7c39148cd33244a6ee1e1c3c47057cdbeaa282b53eab0bfacbe12d515d832');
INSERT INTO "audit_event" VALUES(18,'agent:1',6,'2027-01-01 07:14:49.052412','action.proposed','key:1','2b7d3bce51b34a0fadf8e85303a32b3f','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05","terms":"d53137d809f8e28db2f1bba72523d291368bc5a3dbc069a60d2777b68c6cf468","semantics":2}','3a0f9020bffa1826a52b986e2a6ecde3edcda2f18c376f73cc0fa86586cfe54a');
INSERT INTO "audit_event" VALUES(19,'agent:1',7,'2027-01-01 07:14:49.067434','action.approved','user:1','2b7d3bce51b34a0fadf8e85303a32b3f','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05"}','e9e7bf7b23e495f7570045aeea1224c3a01445090db12474db3decc363d1ea92');
INSERT INTO "audit_event" VALUES(20,'agent:1',8,'2027-01-01 07:14:49.088508','action.running','worker','2b7d3bce51b34a0fadf8e85303a32b3f','{"attempt":1,"policy":2,"status":"running","digest":"ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05","semantics":2}','9aa8022cc6f000317c6a34413206a538b77494f46b62ff3044fc80a8edb5071d');
INSERT INTO "audit_event" VALUES(21,'agent:1',9,'2027-01-01 07:14:49.094730','action.succeeded','worker','2b7d3bce51b34a0fadf8e85303a32b3f','{"status":"succeeded","digest":"ea745e2eb217ff212cc44a98a5dd69ed2e31c6326da3d7e4435ca0eca9d3fa05"}','89ab0f1820a4cf7f4e4e7363994a3e4e12ae4c79889c0d394b9c03703d4e1640');
INSERT INTO "audit_event" VALUES(22,'agent:1',10,'2027-01-01 07:14:49.105132','action.proposed','key:1','ed2ac660dfeb4251a0b73304e8cfede6','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"4c1528eebc89e1fa9375b134971a9b189e698c545f575114fb3023ecf87f33de","terms":"5613bb12aad87c89ca19abea7bf5750c877053ef42c3b7e3d61915bb41fabb43","semantics":2}','74b760a173abd7aaa42b49d3e8f2099ce484e3df1ffa36bbb6960789b5db3bf3');
INSERT INTO "audit_event" VALUES(23,'agent:1',11,'2027-01-01 07:14:49.113272','action.edited','user:1','ed2ac660dfeb4251a0b73304e8cfede6','{"revision":2,"policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997","terms":"df6e22b91db2a1ea1d68ee2ef56ceda294ebd1f45bff1996d133362bf75b5590","semantics":2}','5f9f09039de62cc9e79b1e61d48319b12bf1df159eba1db749148a2418e4efcf');
INSERT INTO "audit_event" VALUES(24,'agent:1',12,'2027-01-01 07:14:49.113272','action.approved','user:1','ed2ac660dfeb4251a0b73304e8cfede6','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997"}','0e1b357eb90a290572a90dd24b61b0a5e52a25afa0f8dc16ea9c4148d9e45831');
INSERT INTO "audit_event" VALUES(25,'agent:1',13,'2027-01-01 07:14:49.120907','action.running','worker','ed2ac660dfeb4251a0b73304e8cfede6','{"attempt":1,"policy":2,"status":"running","digest":"002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997","semantics":2}','e50708992d18ada7a7f22e912afd51dc3b475d319ade5160d8490290d2fec45a');
INSERT INTO "audit_event" VALUES(26,'agent:1',14,'2027-01-01 07:14:49.126244','action.succeeded','worker','ed2ac660dfeb4251a0b73304e8cfede6','{"status":"succeeded","digest":"002db16b68e745f97685605a5aefd7cdb7db3155598cfefdf33dd07c7c245997"}','4e5123c9593ae522379a7b3d615b42d9096363d7c91c1b3992d4629f61d4d101');
INSERT INTO "audit_event" VALUES(27,'agent:1',15,'2027-01-01 07:14:49.136230','action.proposed','key:1','241e8c8571fd4b7bac4fa749ee2fd9f0','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"49e87ece65b7f235245ff29722601b63276ad6860d67806b912515ec98b9bc8d","terms":"cc1f56f70ca1dfacf4aee76cd7ac05f5e176f9b29c4432c2cbbb71eca00dd647","semantics":2}','6b1f2ffb0e971e903e52cee2f1100df7cb4d0636e4e1ec542d2196fdbac8889f');
INSERT INTO "audit_event" VALUES(28,'agent:1',16,'2027-01-01 07:14:49.141489','action.denied','user:1','241e8c8571fd4b7bac4fa749ee2fd9f0','{"groups":["reviewers"],"status":"denied","digest":"49e87ece65b7f235245ff29722601b63276ad6860d67806b912515ec98b9bc8d"}','d166f09c3da1b663ec7c120c0c0a85357dedd37493510047f1784fa50e3e4d2b');
INSERT INTO "audit_event" VALUES(29,'agent:1',17,'2027-01-01 07:14:49.154308','action.proposed','key:1','aa211d375e9c4f1686bde00915b4001c','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"bcbca629ddf79133e76efc2aef6a41f94796392caa930bf2d9e53935aed6ddb4","terms":"c04ef2a52a943aa02d0a83feec99b92c4be9e75f235f52d9c956c4a8e219425d","semantics":2}','0ba22c3d9aa314f4879ab03407b9832088a03dafa559cda329e7bfb78270d7d6');
INSERT INTO "audit_event" VALUES(30,'agent:1',18,'2027-01-01 07:14:49.156605','action.running','worker','aa211d375e9c4f1686bde00915b4001c','{"attempt":1,"policy":2,"status":"running","digest":"bcbca629ddf79133e76efc2aef6a41f94796392caa930bf2d9e53935aed6ddb4","semantics":2}','147eac65eddee36ca8f1bf69b37e2ca65e7bec4ed3814bde9911312b86c0c20b');
INSERT INTO "audit_event" VALUES(31,'agent:1',19,'2027-01-01 07:14:49.161179','action.failed','worker','aa211d375e9c4f1686bde00915b4001c','{"cause":"receiver-error","status":"failed","digest":"bcbca629ddf79133e76efc2aef6a41f94796392caa930bf2d9e53935aed6ddb4"}','2f8b98dcd7c7b394f209d61d581894eb155806906322906687c4b246c608d84c');
INSERT INTO "audit_event" VALUES(32,'agent:1',20,'2027-01-01 07:14:49.171177','action.proposed','key:1','39cbaa240d8a45b58ac33d115380eb38','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76","terms":"fa7eeb2dcb39621d889783f54b4a97632f6e94bfc83ecb1e820e5e018bd730a6","semantics":2}','adf8eefb1787ba9f517e1c8cf9b72ac8242611c40a6f3b9ee49dcb3d95166667');
INSERT INTO "audit_event" VALUES(33,'agent:1',21,'2027-01-01 07:14:49.176357','action.approved','user:1','39cbaa240d8a45b58ac33d115380eb38','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76"}','70a67cbf3b6193c2403ce16654af15d3ab74188d2e62db54d65b0e52b453d0c9');
INSERT INTO "audit_event" VALUES(34,'agent:1',22,'2027-01-01 07:14:49.181683','action.running','worker','39cbaa240d8a45b58ac33d115380eb38','{"attempt":1,"policy":2,"status":"running","digest":"37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76","semantics":2}','c7ad710e3909ce4bf3b13615265978a03370d2c2dbd32e8cd4352a53cad15014');
INSERT INTO "audit_event" VALUES(35,'agent:1',23,'2027-01-01 07:14:49.185777','action.unknown','worker','39cbaa240d8a45b58ac33d115380eb38','{"cause":"no-reply","status":"unknown","digest":"37892ede9920730e64b0f1a3686bd6149040d3510c26de57fe0991b656aa9b76"}','7fdd220ff7ace87f7e06f0717bea9eb27db45a36762ddf163b8454905b30155e');
INSERT INTO "audit_event" VALUES(36,'agent:1',24,'2027-01-01 07:14:49.197464','action.proposed','key:1','1a8834a19af94f5c99f228033b728217','{"token":null,"tool":"send_message","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5","terms":"b3934ec92ab2c240cb01850d0f9eb9557c0f9ec665051b1b434b26a22c03f28a","semantics":2}','bbff8fc390066d25f5f64b1f86a94fa8d9e7cae3ed14e155c291ad2f74e8e6b5');
INSERT INTO "audit_event" VALUES(37,'agent:1',25,'2027-01-01 07:14:49.202929','action.approved','user:1','1a8834a19af94f5c99f228033b728217','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5"}','5537f69ae8b67ffe680b1cf629112338d630d93f862b8ecf320cbfb8ce52212b');
INSERT INTO "audit_event" VALUES(38,'agent:1',26,'2027-01-01 07:14:49.208369','action.running','worker','1a8834a19af94f5c99f228033b728217','{"attempt":1,"policy":2,"status":"running","digest":"e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5","semantics":2}','bb6dc44693ced928b58d4d13a2efd617e6691a0cdf38a84a3718513d69d44e8f');
INSERT INTO "audit_event" VALUES(39,'agent:1',27,'2027-01-01 07:14:49.213029','action.unknown','worker','1a8834a19af94f5c99f228033b728217','{"cause":"no-reply","status":"unknown","digest":"e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5"}','790a6cc97ee9bcfa14f6d6f9803b1444518c84aa9e0b4314180099b574b33efa');
INSERT INTO "audit_event" VALUES(40,'agent:1',28,'2027-01-01 07:14:49.217769','action.settled','user:1','1a8834a19af94f5c99f228033b728217','{"status":"succeeded","digest":"e52c7997552ce9a62f72df4740ccde72ef3a4dca0d05763b6c17793719e076a5"}','a7e1907802352b8fc36362d494fb0b47ae1b89b6ab514f77210ce8c303a0f485');
INSERT INTO "audit_event" VALUES(41,'agent:1',29,'2027-01-01 07:14:49.229000','action.proposed','key:1','15c62fadbb1546f8ace0faa22e800d29','{"token":null,"tool":"refund","policy":2,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"b631e6b24d175e5e116247923f8a51f546b7166865a1eca4fbb4a03117a79eb9","terms":"791728ab964fbb139e2a1ad70675057fc5a7d3b615a5ce05d95ca10ba34d9bd5","semantics":2}','adc42e77bbe5be2854a16bde6a37c776b59c05f2239d30d264d62e24b7235d23');
INSERT INTO "audit_event" VALUES(42,'agent:1',30,'2027-01-01 07:14:49.239908','action.cancelled','key:1','15c62fadbb1546f8ace0faa22e800d29','{"cause":"cancelled","status":"cancelled","digest":"b631e6b24d175e5e116247923f8a51f546b7166865a1eca4fbb4a03117a79eb9"}','4051947984ecbda79dcb6c24dd4d9c154323115f0f6a1d4515f47bfa4c5963a2');
INSERT INTO "audit_event" VALUES(43,'agent:1',31,'2027-01-01 07:14:49.251118','action.proposed','key:1','4926c8d490a74d26a306c39c547d799d','{"token":null,"tool":"cancel_order","policy":2,"requirements":[],"status":"checking","digest":"3fb9eb59f5eb294f215fb104e4fea36e4f0ac6788ba31a32e22d5a2b5471140e","terms":"82a84ea0a5d746e3fe747cec53d4c18db3fa589ffda0e25c990d48e6de5d3a7a","semantics":2}','8d1c2d52d64987dc396bd2e594ee6a2256d2647f6a04c97d61b6220afbbbb467');
INSERT INTO "audit_event" VALUES(44,'agent:1',32,'2027-01-01 07:14:49.253704','action.fetching','worker','4926c8d490a74d26a306c39c547d799d','{"tools":["get_order"],"status":"checking","digest":"3fb9eb59f5eb294f215fb104e4fea36e4f0ac6788ba31a32e22d5a2b5471140e"}','906d2505da861077e9f2c8f8c6c2a8d14ec5aa6c6e4d03c1f718146c51c2d5bc');
INSERT INTO "audit_event" VALUES(45,'agent:1',33,'2027-01-01 07:14:49.258906','action.judged','worker','4926c8d490a74d26a306c39c547d799d','{"policy":2,"requirements":[],"status":"approved","digest":"d2921424ed62d4f71c4eb84045f6eb65f3616cccb7fefc763c289522d65b2207","terms":"099630dd6fe92cad976700da2b753cec17d0fcbf43df40d832bdc3aa3d767eeb","semantics":2}','f4ccc92ba35af96d9ab960547c1cc9f57d9e927e5043c511defd48846797c3f0');
INSERT INTO "audit_event" VALUES(46,'agent:1',34,'2027-01-01 07:14:49.261973','action.fetching','worker','4926c8d490a74d26a306c39c547d799d','{"tools":["get_order"],"status":"approved","digest":"d2921424ed62d4f71c4eb84045f6eb65f3616cccb7fefc763c289522d65b2207"}','d3769ed9acd3d87d3b52f5b1ec58937b6ad5eb778952d823c3b586829da3cc78');
INSERT INTO "audit_event" VALUES(47,'agent:1',35,'2027-01-01 07:14:49.265677','action.running','worker','4926c8d490a74d26a306c39c547d799d','{"attempt":1,"policy":2,"status":"running","digest":"d2921424ed62d4f71c4eb84045f6eb65f3616cccb7fefc763c289522d65b2207","semantics":2}','f5b8e7b50253a73c13fa13d6ef7bc11b47dd6c28c71d6cf60297447bc4bb3b5a');
INSERT INTO "audit_event" VALUES(48,'agent:1',36,'2027-01-01 07:14:49.268742','action.succeeded','worker','4926c8d490a74d26a306c39c547d799d','{"status":"succeeded","digest":"d2921424ed62d4f71c4eb84045f6eb65f3616cccb7fefc763c289522d65b2207"}','9000d8cc839e4abd41058577529076b31c5f83c150ee0be971fcc7659b5960bd');
INSERT INTO "audit_event" VALUES(49,'agent:1',37,'2027-01-01 07:14:49.278578','token.minted','key:1',NULL,'{"token":1,"tools":["refund"]}','05ddd5f17ba39cdc02503a5eb4bbad70c758583ee6c680f127f4329ddeb3b523');
INSERT INTO "audit_event" VALUES(50,'agent:1',38,'2027-01-01 07:14:49.288855','action.proposed','key:1','e5c4778bccf640c49dfeedb23f7b059a','{"token":1,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"12d435150ee53f087eaa8ce551b0a16595da85a27864c2f796cf66e7e15b7abb","terms":"40c16d42b89eeadf0021aa50faf5939dcefe8182860f01200cf33c29846c02ae","semantics":2}','b3defed87d8f922d0f46e7ddc4a0e804cafd3ccda9be4ddff67fcd2835edf76b');
INSERT INTO "audit_event" VALUES(51,'agent:1',39,'2027-01-01 07:14:49.292985','action.running','worker','e5c4778bccf640c49dfeedb23f7b059a','{"attempt":1,"policy":2,"status":"running","digest":"12d435150ee53f087eaa8ce551b0a16595da85a27864c2f796cf66e7e15b7abb","semantics":2}','7c91fc1a46a234c4db8398c9831d43403c52e456cc1470151197b0b8ab0deb8f');
INSERT INTO "audit_event" VALUES(52,'agent:1',40,'2027-01-01 07:14:49.296544','action.succeeded','worker','e5c4778bccf640c49dfeedb23f7b059a','{"status":"succeeded","digest":"12d435150ee53f087eaa8ce551b0a16595da85a27864c2f796cf66e7e15b7abb"}','ba78b30dd3c1acc9f0eab7e4a630ea0cdbb706734d12e273b372425410bc649c');
INSERT INTO "audit_event" VALUES(53,'agent:1',41,'2027-01-01 07:14:49.306173','action.proposed','key:1','6357f769ad184fd580215103c630ee3a','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"6b5b0dc478151e1f87119ea46e00f83c1f6fa87c234f6886f772416f5124bdae","terms":"8b7f7ded95a84e882543535f3bf7f5ac0c2b1b2fe900fa5dc89498a19fdd6f96","semantics":2}','01047dc4fdaa6df3c61a57ba8b8ba52b7cb2bead961a3c8907f830cda56aa294');
INSERT INTO "audit_event" VALUES(54,'agent:1',42,'2027-01-01 07:14:49.308912','action.running','worker','6357f769ad184fd580215103c630ee3a','{"attempt":1,"policy":2,"status":"running","digest":"6b5b0dc478151e1f87119ea46e00f83c1f6fa87c234f6886f772416f5124bdae","semantics":2}','b1d53758e757d63456146f88eefeb512bd17c481db1cd9507efd04745ccede2a');
INSERT INTO "audit_event" VALUES(55,'agent:1',43,'2027-01-01 07:14:49.312362','action.succeeded','worker','6357f769ad184fd580215103c630ee3a','{"status":"succeeded","digest":"6b5b0dc478151e1f87119ea46e00f83c1f6fa87c234f6886f772416f5124bdae"}','81d68c12cb4cf0aee69199e7e0d63fe5051e4fa55da8af7d6268c026b19dc2b5');
INSERT INTO "audit_event" VALUES(56,'administration',13,'2027-01-01 07:14:49.324660','erasure.requested','cli',NULL,'{"actions":1,"run_events":0,"tokens":0,"remarks":0}','a4479a04e4cbc39e0b97552c20c4e9d8fbd96728314322ad20914dff949a4fad');
INSERT INTO "audit_event" VALUES(57,'agent:1',44,'2027-01-01 07:14:49.325157','action.erased','cli','6357f769ad184fd580215103c630ee3a','{"cause":"request","remains":"a79bc43fe659db29163ec6d1e338b95bbf00469ecbf3820d51f73eb64f480ad5","status":"succeeded","digest":"6b5b0dc478151e1f87119ea46e00f83c1f6fa87c234f6886f772416f5124bdae"}','9ece4bbed4cecec890d257064d0aedbed7ade040d67c8f4289fd455c5cd71c70');
INSERT INTO "audit_event" VALUES(58,'agent:3',1,'2027-01-01 07:14:49.351805','action.proposed','key:2','7a2c2c2280fb42b792ba71b8870b9979','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"2af9bafbe91d2771c40187fcb28ccd0a08b661e316a5e23fcf67062e00dcf0a7","terms":"23e61255da7b593ad7027dd0c893bb1b60af22e5b29c64aa30100ad911c477f1","semantics":2}','2460934bdd9241aea6c4f39b49ac84badea2d4b75b466ccabc1f8d4506d7404d');
INSERT INTO "audit_event" VALUES(59,'agent:3',2,'2027-01-01 07:14:49.355752','action.running','worker','7a2c2c2280fb42b792ba71b8870b9979','{"attempt":1,"policy":2,"status":"running","digest":"2af9bafbe91d2771c40187fcb28ccd0a08b661e316a5e23fcf67062e00dcf0a7","semantics":2}','43bc9e07a55dc195a729225149d6705e54ab889fae5d2a3919c02eb23e2f226a');
INSERT INTO "audit_event" VALUES(60,'agent:3',3,'2027-01-01 07:14:49.360003','action.succeeded','worker','7a2c2c2280fb42b792ba71b8870b9979','{"status":"succeeded","digest":"2af9bafbe91d2771c40187fcb28ccd0a08b661e316a5e23fcf67062e00dcf0a7"}','816c03fea05c0fc71b551d7f3a4634a5912e112f663327fbae4ae7cfe891a2cf');
INSERT INTO "audit_event" VALUES(61,'agent:1',45,'2027-01-01 07:14:49.369823','proposal.refused','key:1',NULL,'{"cause":"not-granted","tool":null}','1630224f94a19a9c46d0415288e349451035e937981260d1662edcbf4b52e2fc');
INSERT INTO "audit_event" VALUES(62,'agent:1',46,'2027-01-01 07:14:49.379326','action.proposed','key:1','75eef90e602b4e5bbc5a923a67c74049','{"token":null,"tool":"refund","policy":2,"requirements":[],"status":"approved","digest":"f121f721c4a01511906c3acb4edb675a5f89cc9c5be3393ae96a4df1c5ea0828","terms":"12489f2d2f47b7c23b4b076f59718f6bd8265e21308af128ca68e7bdcd8cb1f0","semantics":2}','584bead7ea3a45bedcf2e950d0666a001fced40076c88e38c48858b66a29f6bb');
INSERT INTO "audit_event" VALUES(63,'agent:1',47,'2027-01-01 07:14:49.382262','action.running','worker','75eef90e602b4e5bbc5a923a67c74049','{"attempt":1,"policy":2,"status":"running","digest":"f121f721c4a01511906c3acb4edb675a5f89cc9c5be3393ae96a4df1c5ea0828","semantics":2}','eb407af7faf517c47147856a0406f52d3f53e360b1a0aba069b67798ae5a2b29');
INSERT INTO "audit_event" VALUES(64,'agent:1',48,'2027-01-01 07:14:49.385680','action.succeeded','worker','75eef90e602b4e5bbc5a923a67c74049','{"status":"succeeded","digest":"f121f721c4a01511906c3acb4edb675a5f89cc9c5be3393ae96a4df1c5ea0828"}','a38c4eea9718cd7254ea3a8885d1166f6fcc752ffe13433fe5911bf2ef2ce52c');
INSERT INTO "audit_event" VALUES(65,'agent:1',49,'2027-01-01 07:14:49.390234','action.reversed','user:1','75eef90e602b4e5bbc5a923a67c74049','{"cause":"reversed","status":"failed","digest":"f121f721c4a01511906c3acb4edb675a5f89cc9c5be3393ae96a4df1c5ea0828"}','3de0298ef7650185faa1071a02f0edf48358f27d650a36dd8a1b7b2721b474d4');
INSERT INTO "audit_event" VALUES(66,'administration',14,'2027-01-01 07:14:49.424277','policy.published','cli',NULL,'{"version":3,"digest":"64a4f01f54d7f39a340d0b493ea7aeff52923acebce3cdd1df1f8803af272e42","source":"file"}','17663fda77074543e9f261965d82b4538972be39460d84da684d77fadaf0c288');
INSERT INTO "audit_event" VALUES(67,'administration',15,'2027-01-01 07:14:49.454698','policy.published','cli',NULL,'{"version":4,"digest":"8a2721fb2152c4cd4ac034eed5a7055701e41c8f0d4a3dc867ccab7295f2ad61","source":"file"}','a10f5b25df554917b99dae4ae389f5f25e8958e5ddfcbd9e438989b88070e1c4');
INSERT INTO "audit_event" VALUES(68,'agent:1',50,'2027-01-01 07:14:49.465002','action.proposed','key:1','3eed8b0e606943b3b2395b63168d61e2','{"token":null,"tool":"pay","policy":4,"requirements":[],"status":"approved","digest":"1b1cdd08f3ea6bc25fefa8caa5e230b318f7b9f33ce2483867ad3b38c322a02b","terms":"8c7237ea4669e2f295da850ba0bb5c48d6bfd2f453ee7248410b682dca883b3c","semantics":2}','8221f53cf59c3298da304d8bb1c6f53a8a30f1e1420836f16c490cca16dc199c');
INSERT INTO "audit_event" VALUES(69,'agent:1',51,'2027-01-01 07:14:49.468591','action.running','worker','3eed8b0e606943b3b2395b63168d61e2','{"attempt":1,"policy":4,"status":"running","digest":"1b1cdd08f3ea6bc25fefa8caa5e230b318f7b9f33ce2483867ad3b38c322a02b","semantics":2}','c9a8f0cdc5bae936f917cd7900fbcf2f6c0572b3bd052d5134218c14fa9fd248');
INSERT INTO "audit_event" VALUES(70,'agent:1',52,'2027-01-01 07:14:49.472452','action.accepted','worker','3eed8b0e606943b3b2395b63168d61e2','{"status":"running","digest":"1b1cdd08f3ea6bc25fefa8caa5e230b318f7b9f33ce2483867ad3b38c322a02b"}','0d6f3e841cd991095c8e284275b8634e236c51d7207db3aaeece274ed1b0f859');
INSERT INTO "audit_event" VALUES(71,'agent:1',53,'2027-01-01 07:14:49.483041','run.reported','key:1',NULL,'{"events":[1]}','1ab9cf67ded61f905494b14e4135f6c6489be4f5409e30c00aa175aee80c034c');
INSERT INTO "audit_event" VALUES(72,'agent:1',54,'2027-01-01 07:14:49.494239','action.proposed','key:1','c5ac7068da004f5f8053e0867043ad5c','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"4b460faf6572a8d6cfd994fa9b6a79c15dc89fa801b3dae480836b850c2a9823","terms":"b28d0c8c636b34c45ac954b7dc3eb31059f5a97c7e58e8137801138dd4aeb690","semantics":2}','ba19da0f97d17957db5653569586bc1ee29eab6fdae568cdb245501abaa1fb80');
INSERT INTO "audit_event" VALUES(73,'agent:1',55,'2027-01-01 07:14:49.510679','action.proposed','key:1','5129f6aeca844ce18758a31153e8bf32','{"token":null,"tool":"refund","policy":4,"requirements":[{"group":"finance","approvals":2}],"status":"pending","digest":"687a9d1a5e22e58d44c4ff5f4483c1b5e6d8b74a23a40527942db2e4614d22f9","terms":"263d44ea803c2a8e00dbe85c1cbab5dd372a6ff6ea3e3a4e8df722e8fa2a45e1","semantics":2}','b292efa090f022db8587a935907fd38ff820250addea0e02ca828d94155b475a');
INSERT INTO "audit_event" VALUES(74,'agent:1',56,'2027-01-01 07:14:49.524956','action.endorsed','user:4','5129f6aeca844ce18758a31153e8bf32','{"groups":["finance"],"stepped_up":false,"status":"pending","digest":"687a9d1a5e22e58d44c4ff5f4483c1b5e6d8b74a23a40527942db2e4614d22f9"}','a9f3bbb84c2f63f01a143fe382354cc396f8f6a4d594d846b3067a231c461ffa');
INSERT INTO "audit_event" VALUES(75,'agent:1',57,'2027-01-01 07:14:49.539057','action.proposed','key:1','49c3885d1818458a88083be314c58083','{"token":null,"tool":"refund","policy":4,"requirements":[],"status":"approved","digest":"f364720a9fc1cdf9eecd7ef91ccd69bfb695246058dfc129536ea98269878a84","terms":"c9c53c54f5fa7349dc04414a4c4b681b577152a9bf9d42c05c63bdfea4383cab","semantics":2}','4b2f271beef5b277bcd63f46b023bf36675aa7202aa323e6495e94d6ae9617aa');
INSERT INTO "audit_event" VALUES(76,'agent:1',58,'2027-01-01 07:14:49.550871','action.proposed','key:1','07bb092c275e445e834c42a0b14f1368','{"token":null,"tool":"send_message","policy":4,"requirements":[{"group":"reviewers","approvals":1}],"status":"pending","digest":"d0963d57aed372cfe0d9ab2a48b2d1a7cc0379364958a61c9027e654b62fbaf1","terms":"d74e1e6f4dbf8b85381fea2cec824b514183a898b3383479187004c1fa517ec1","semantics":2}','42ae392c6753a1755ccf3462c91382e8cfa7f246935dbbce46cef2450c9d9b1c');
INSERT INTO "audit_event" VALUES(77,'agent:1',59,'2027-01-01 07:14:49.556351','action.approved','user:1','07bb092c275e445e834c42a0b14f1368','{"groups":["reviewers"],"stepped_up":false,"status":"approved","digest":"d0963d57aed372cfe0d9ab2a48b2d1a7cc0379364958a61c9027e654b62fbaf1"}','b62a21a4681ac1a10fc418aa19d49e9b35f3aafbd202d24568d32d55ea043ea6');
INSERT INTO "audit_event" VALUES(78,'agent:1',60,'2027-01-01 07:14:49.561982','action.running','worker','07bb092c275e445e834c42a0b14f1368','{"attempt":1,"policy":4,"status":"running","digest":"d0963d57aed372cfe0d9ab2a48b2d1a7cc0379364958a61c9027e654b62fbaf1","semantics":2}','54a3f7afbad989de6f81abf6ceed18d2ae706eb8859aec946084484d9771871e');
INSERT INTO "audit_event" VALUES(79,'agent:1',61,'2027-01-01 07:14:49.573766','action.proposed','key:1','73dfdf307e8149ea8143fbde5cc3d0d2','{"token":null,"tool":"cancel_order","policy":4,"requirements":[],"status":"checking","digest":"c07486aa032792d14543c9256769b3a14c9ea634ca9a193d139be5edcadc47c3","terms":"3489fc6c8908d3551e4f0a86438e4c396a53fad09b0c88d45b255d2858035d7f","semantics":2}','0cc3e30fcb00e68765ef42374166a773adb1e58d03afa40b6513c9408eed9aba');
INSERT INTO "audit_event" VALUES(80,'agent:1',62,'2027-01-01 07:14:49.584564','action.proposed','key:1','8c06dc2f78284e10b7d1cbc96f102f26','{"token":null,"tool":"get_order","policy":4,"requirements":[],"status":"approved","digest":"686c5d102305bb8104beb722f8981d2bdf968625810fe4b2dc77c52dd7a61fc4","terms":"2585d9d5b8e123bdd7cee8540cd821c8898aa2b43529c0bb4fe89045215fdd45","semantics":2}','c22c8a307d2a214ee2be30d3c9a857a00c828884f7d420f0dd30e14e72702d3c');
INSERT INTO "audit_event" VALUES(81,'administration',16,'2027-01-01 07:14:49.608656','alert.raised','monitor',NULL,'{"alert":1,"detector":"rate","agents":[1],"response":"alert"}','196ee2f39eff8532523f4b52c78484f6e2494564f734d48e718404aa1689087f');
INSERT INTO "audit_event" VALUES(82,'administration',17,'2027-01-01 07:14:49.610423','agent.mode','cli',NULL,'{"agent":3,"mode":"supervised"}','d0c4ac1d5e766658f81da0e7d0a6cc6ba8443fddd167d4c1372435b7facf66a2');
INSERT INTO "audit_event" VALUES(83,'administration',18,'2027-01-01 07:14:49.611865','key.created','cli',NULL,'{"agent":2,"key":3}','6913adddf92de115019288e1533704c7f0ca80d9ec08ee87d3c2484cf035b502');
INSERT INTO "audit_event" VALUES(84,'administration',19,'2027-01-01 07:14:49.613669','key.revoked','cli',NULL,'{"agent":2,"key":3}','8be8e83711f4080579a06e0369a6ed6cff4f949e1a1132f57451076cc4511344');
INSERT INTO "audit_event" VALUES(85,'administration',20,'2027-01-01 07:14:49.615309','halt.started','cli',NULL,'{"halt":1,"scope":"agent","name":"other-bot"}','25af22c107221718a97ea6ac814b10252e9adeb4e843b395148ab1414b3b7c0a');
INSERT INTO "audit_event" VALUES(86,'administration',21,'2027-01-01 07:14:49.618005','halt.reached','cli',NULL,'{"halt":1,"in_flight":[],"unreached":[]}','e3d9e68fbe393caa5cb6d212982cbfd930cfee01716c25ec45d817391f47a2f2');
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
INSERT INTO "auth_permission" VALUES(89,23,'add_action','Can add action');
INSERT INTO "auth_permission" VALUES(90,23,'change_action','Can change action');
INSERT INTO "auth_permission" VALUES(91,23,'delete_action','Can delete action');
INSERT INTO "auth_permission" VALUES(92,23,'view_action','Can view action');
INSERT INTO "auth_permission" VALUES(93,24,'add_note','Can add note');
INSERT INTO "auth_permission" VALUES(94,24,'change_note','Can change note');
INSERT INTO "auth_permission" VALUES(95,24,'delete_note','Can delete note');
INSERT INTO "auth_permission" VALUES(96,24,'view_note','Can view note');
INSERT INTO "auth_permission" VALUES(97,25,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(98,25,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(99,25,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(100,25,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(101,26,'add_revision','Can add revision');
INSERT INTO "auth_permission" VALUES(102,26,'change_revision','Can change revision');
INSERT INTO "auth_permission" VALUES(103,26,'delete_revision','Can delete revision');
INSERT INTO "auth_permission" VALUES(104,26,'view_revision','Can view revision');
INSERT INTO "auth_permission" VALUES(105,27,'add_viewer','Can add viewer');
INSERT INTO "auth_permission" VALUES(106,27,'change_viewer','Can change viewer');
INSERT INTO "auth_permission" VALUES(107,27,'delete_viewer','Can delete viewer');
INSERT INTO "auth_permission" VALUES(108,27,'view_viewer','Can view viewer');
INSERT INTO "auth_permission" VALUES(109,28,'add_rereading','Can add rereading');
INSERT INTO "auth_permission" VALUES(110,28,'change_rereading','Can change rereading');
INSERT INTO "auth_permission" VALUES(111,28,'delete_rereading','Can delete rereading');
INSERT INTO "auth_permission" VALUES(112,28,'view_rereading','Can view rereading');
INSERT INTO "auth_permission" VALUES(113,29,'add_tally','Can add tally');
INSERT INTO "auth_permission" VALUES(114,29,'change_tally','Can change tally');
INSERT INTO "auth_permission" VALUES(115,29,'delete_tally','Can delete tally');
INSERT INTO "auth_permission" VALUES(116,29,'view_tally','Can view tally');
INSERT INTO "auth_permission" VALUES(117,30,'add_searchentry','Can add search entry');
INSERT INTO "auth_permission" VALUES(118,30,'change_searchentry','Can change search entry');
INSERT INTO "auth_permission" VALUES(119,30,'delete_searchentry','Can delete search entry');
INSERT INTO "auth_permission" VALUES(120,30,'view_searchentry','Can view search entry');
INSERT INTO "auth_permission" VALUES(121,31,'add_cursor','Can add cursor');
INSERT INTO "auth_permission" VALUES(122,31,'change_cursor','Can change cursor');
INSERT INTO "auth_permission" VALUES(123,31,'delete_cursor','Can delete cursor');
INSERT INTO "auth_permission" VALUES(124,31,'view_cursor','Can view cursor');
INSERT INTO "auth_permission" VALUES(125,32,'add_slackrequest','Can add slack request');
INSERT INTO "auth_permission" VALUES(126,32,'change_slackrequest','Can change slack request');
INSERT INTO "auth_permission" VALUES(127,32,'delete_slackrequest','Can delete slack request');
INSERT INTO "auth_permission" VALUES(128,32,'view_slackrequest','Can view slack request');
INSERT INTO "auth_permission" VALUES(129,33,'add_channel','Can add channel');
INSERT INTO "auth_permission" VALUES(130,33,'change_channel','Can change channel');
INSERT INTO "auth_permission" VALUES(131,33,'delete_channel','Can delete channel');
INSERT INTO "auth_permission" VALUES(132,33,'view_channel','Can view channel');
INSERT INTO "auth_permission" VALUES(133,34,'add_emailchannel','Can add e-mail channel');
INSERT INTO "auth_permission" VALUES(134,34,'change_emailchannel','Can change e-mail channel');
INSERT INTO "auth_permission" VALUES(135,34,'delete_emailchannel','Can delete e-mail channel');
INSERT INTO "auth_permission" VALUES(136,34,'view_emailchannel','Can view e-mail channel');
INSERT INTO "auth_permission" VALUES(137,35,'add_slackchannel','Can add Slack channel');
INSERT INTO "auth_permission" VALUES(138,35,'change_slackchannel','Can change Slack channel');
INSERT INTO "auth_permission" VALUES(139,35,'delete_slackchannel','Can delete Slack channel');
INSERT INTO "auth_permission" VALUES(140,35,'view_slackchannel','Can view Slack channel');
INSERT INTO "auth_permission" VALUES(141,36,'add_webhookchannel','Can add webhook');
INSERT INTO "auth_permission" VALUES(142,36,'change_webhookchannel','Can change webhook');
INSERT INTO "auth_permission" VALUES(143,36,'delete_webhookchannel','Can delete webhook');
INSERT INTO "auth_permission" VALUES(144,36,'view_webhookchannel','Can view webhook');
INSERT INTO "auth_permission" VALUES(145,37,'add_delivery','Can add delivery');
INSERT INTO "auth_permission" VALUES(146,37,'change_delivery','Can change delivery');
INSERT INTO "auth_permission" VALUES(147,37,'delete_delivery','Can delete delivery');
INSERT INTO "auth_permission" VALUES(148,37,'view_delivery','Can view delivery');
INSERT INTO "auth_permission" VALUES(149,38,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(150,38,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(151,38,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(152,38,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(153,39,'add_slacklink','Can add Slack link');
INSERT INTO "auth_permission" VALUES(154,39,'change_slacklink','Can change Slack link');
INSERT INTO "auth_permission" VALUES(155,39,'delete_slacklink','Can delete Slack link');
INSERT INTO "auth_permission" VALUES(156,39,'view_slacklink','Can view Slack link');
INSERT INTO "auth_permission" VALUES(157,40,'add_fleetnotice','Can add fleet notice');
INSERT INTO "auth_permission" VALUES(158,40,'change_fleetnotice','Can change fleet notice');
INSERT INTO "auth_permission" VALUES(159,40,'delete_fleetnotice','Can delete fleet notice');
INSERT INTO "auth_permission" VALUES(160,40,'view_fleetnotice','Can view fleet notice');
INSERT INTO "auth_permission" VALUES(161,41,'add_memory','Can add memory');
INSERT INTO "auth_permission" VALUES(162,41,'change_memory','Can change memory');
INSERT INTO "auth_permission" VALUES(163,41,'delete_memory','Can delete memory');
INSERT INTO "auth_permission" VALUES(164,41,'view_memory','Can view memory');
INSERT INTO "auth_permission" VALUES(165,42,'add_progress','Can add progress');
INSERT INTO "auth_permission" VALUES(166,42,'change_progress','Can change progress');
INSERT INTO "auth_permission" VALUES(167,42,'delete_progress','Can delete progress');
INSERT INTO "auth_permission" VALUES(168,42,'view_progress','Can view progress');
INSERT INTO "auth_permission" VALUES(169,43,'add_alert','Can add alert');
INSERT INTO "auth_permission" VALUES(170,43,'change_alert','Can change alert');
INSERT INTO "auth_permission" VALUES(171,43,'delete_alert','Can delete alert');
INSERT INTO "auth_permission" VALUES(172,43,'view_alert','Can view alert');
INSERT INTO "auth_permission" VALUES(173,44,'add_runevent','Can add run event');
INSERT INTO "auth_permission" VALUES(174,44,'change_runevent','Can change run event');
INSERT INTO "auth_permission" VALUES(175,44,'delete_runevent','Can delete run event');
INSERT INTO "auth_permission" VALUES(176,44,'view_runevent','Can view run event');
INSERT INTO "auth_permission" VALUES(177,45,'add_worker','Can add worker');
INSERT INTO "auth_permission" VALUES(178,45,'change_worker','Can change worker');
INSERT INTO "auth_permission" VALUES(179,45,'delete_worker','Can delete worker');
INSERT INTO "auth_permission" VALUES(180,45,'view_worker','Can view worker');
INSERT INTO "auth_permission" VALUES(181,46,'add_alertitem','Can add alert item');
INSERT INTO "auth_permission" VALUES(182,46,'change_alertitem','Can change alert item');
INSERT INTO "auth_permission" VALUES(183,46,'delete_alertitem','Can delete alert item');
INSERT INTO "auth_permission" VALUES(184,46,'view_alertitem','Can view alert item');
INSERT INTO "auth_permission" VALUES(185,47,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(186,47,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(187,47,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(188,47,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(189,48,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(190,48,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(191,48,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(192,48,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(193,49,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(194,49,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(195,49,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(196,49,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(197,50,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(198,50,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(199,50,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(200,50,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(201,51,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(202,51,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(203,51,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(204,51,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(205,52,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(206,52,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(207,52,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(208,52,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(209,53,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(210,53,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(211,53,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(212,53,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(213,54,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(214,54,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(215,54,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(216,54,'view_emailconfirmation','Can view email confirmation');
INSERT INTO "auth_permission" VALUES(217,55,'add_authenticator','Can add authenticator');
INSERT INTO "auth_permission" VALUES(218,55,'change_authenticator','Can change authenticator');
INSERT INTO "auth_permission" VALUES(219,55,'delete_authenticator','Can delete authenticator');
INSERT INTO "auth_permission" VALUES(220,55,'view_authenticator','Can view authenticator');
INSERT INTO "auth_permission" VALUES(221,56,'add_socialaccount','Can add social account');
INSERT INTO "auth_permission" VALUES(222,56,'change_socialaccount','Can change social account');
INSERT INTO "auth_permission" VALUES(223,56,'delete_socialaccount','Can delete social account');
INSERT INTO "auth_permission" VALUES(224,56,'view_socialaccount','Can view social account');
INSERT INTO "auth_permission" VALUES(225,57,'add_socialapp','Can add social application');
INSERT INTO "auth_permission" VALUES(226,57,'change_socialapp','Can change social application');
INSERT INTO "auth_permission" VALUES(227,57,'delete_socialapp','Can delete social application');
INSERT INTO "auth_permission" VALUES(228,57,'view_socialapp','Can view social application');
INSERT INTO "auth_permission" VALUES(229,58,'add_socialtoken','Can add social application token');
INSERT INTO "auth_permission" VALUES(230,58,'change_socialtoken','Can change social application token');
INSERT INTO "auth_permission" VALUES(231,58,'delete_socialtoken','Can delete social application token');
INSERT INTO "auth_permission" VALUES(232,58,'view_socialtoken','Can view social application token');
CREATE TABLE "auth_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "username" varchar(150) NOT NULL UNIQUE, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "first_name" varchar(150) NOT NULL);
INSERT INTO "auth_user" VALUES(1,'pbkdf2_sha256$1000000$T0or2Zd4aAOaHTugFVoXVV$Bq6UYWFoGqRCwsdhry9v0iLvj4kkr2ZP5L0tZ/AV6/A=','2027-01-01 07:14:48.803933',0,'reviewer','','',0,1,'2027-01-01 07:14:48.490974','');
INSERT INTO "auth_user" VALUES(2,'!UT9TqI7MTYJVQkG91sXMmOBXWCgBGwpOX3nmbkcw',NULL,0,'colleague','','',0,1,'2027-01-01 07:14:48.495324','');
INSERT INTO "auth_user" VALUES(3,'!LgBpd79Cpy2RybfRnBfDH4DccFoGpWgPsEXqZF4X',NULL,0,'owner','','',0,1,'2027-01-01 07:14:48.497521','');
INSERT INTO "auth_user" VALUES(4,'!LzxC1UfXacV0ZHxdfR7gr96xe9Jworylf1bdalH8','2027-01-01 07:14:48.806848',0,'treasurer','','',0,1,'2027-01-01 07:14:48.499295','');
INSERT INTO "auth_user" VALUES(5,'!9s06PKqpJWbDm253Z7qIPw6UTRpLebSsnxHvUuKC','2027-01-01 07:14:48.809599',0,'controller','','',0,1,'2027-01-01 07:14:48.501199','');
INSERT INTO "auth_user" VALUES(6,'!T4gNqxXAQi6T7LmMQLMrUf9VEZxWBDydP3uaILuL',NULL,1,'admin','','',1,1,'2027-01-01 07:14:48.503005','');
CREATE TABLE "auth_user_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "auth_user_groups" VALUES(1,1,1);
INSERT INTO "auth_user_groups" VALUES(2,2,1);
INSERT INTO "auth_user_groups" VALUES(3,3,1);
INSERT INTO "auth_user_groups" VALUES(4,4,2);
INSERT INTO "auth_user_groups" VALUES(5,5,2);
INSERT INTO "auth_user_groups" VALUES(6,6,3);
CREATE TABLE "auth_user_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_breaker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL UNIQUE, "binding" varchar(64) NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "error" text NOT NULL, "since" datetime NOT NULL, "retry_at" datetime NOT NULL, "failed_facts" integer unsigned DEFAULT 0 NOT NULL CHECK ("failed_facts" >= 0));
INSERT INTO "connectors_breaker" VALUES(1,'mailer','7effc59a0c1efec8de13c5a72439a7c386d6912383b0343badd238cb309559b9',2,'The connection ended without a valid reply.','2027-01-01 07:14:49.186687','2027-01-01 07:15:19.213899',0);
CREATE TABLE "connectors_connector" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(64) NOT NULL, "zone" varchar(64) NOT NULL, "timeout" varchar(16) NOT NULL, "settings" text NOT NULL, "break_after" integer unsigned NOT NULL CHECK ("break_after" >= 0), "break_for" varchar(16) NOT NULL, "max_concurrent" integer unsigned NULL CHECK ("max_concurrent" >= 0));
INSERT INTO "connectors_connector" VALUES(1,'mailer','http','default','10s','{"base_url":"http://127.0.0.1:12002/mail"}',10,'30s',NULL);
INSERT INTO "connectors_connector" VALUES(2,'shop','http','default','10s','{"base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}',10,'30s',NULL);
CREATE TABLE "connectors_credential" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "updated_at" datetime NOT NULL, "connector_id" bigint NOT NULL UNIQUE REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "connectors_credential" VALUES(1,X'BFB35C5CA5CEC66F15CCA75D0C5E20EE5D94FC0DD3E0E9120C11D041A27BC03292094DA11D1EBAB5394C3AEE52A914043594136B1A290DE37FCA5E7903CF457A9C805C8754563F09D8230C98B77E9562B8B7ACDF03750E6CD24FD40C18FF00BF58A255EF2D50017DDA17200C1EEAD9F8B8C34562357AFD170A251EED173C54B3E5582D5849A7E7FFADB28C9D2A66B7B82E347DDF96B15F7FBADDFC13503F3FF642F55E1898DDB6','3e11da7f7bf992f809f3582d3e3730d5e18661e549aca180c72f099eabe590ea','2027-01-01 07:14:48.563857',2);
CREATE TABLE "connectors_errand" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "task" varchar(16) NOT NULL, "binding" varchar(64) NOT NULL, "candidate" BLOB NULL, "asked_at" datetime NOT NULL, "started_at" datetime NULL, "gives_up_at" datetime NOT NULL, "ended_at" datetime NULL, "succeeded" bool NOT NULL, "result" text NULL, "error" text NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "connectors_slot" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "connector" varchar(64) NOT NULL, "token" char(32) NOT NULL, "until" datetime NOT NULL);
CREATE TABLE "core_cache" (
    "cache_key" varchar(255) NOT NULL PRIMARY KEY,
    "value" text NOT NULL,
    "expires" datetime NOT NULL
);
CREATE TABLE "core_keyrecord" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(16) NOT NULL UNIQUE, "fingerprint" varchar(64) NOT NULL, "public_key" varchar(64) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "core_keyrecord" VALUES(1,'secret','8fab9ee6babcd651bdae76df9b7258bc644ac368b103d31099fdad4e064d6dc8','','2027-01-01 07:14:48.382942');
INSERT INTO "core_keyrecord" VALUES(2,'audit','cdd86c9bf9906a28a47071a5fcc26df71b59b0a744b72ecc8d3a381493232ebe','','2027-01-01 07:14:48.383576');
INSERT INTO "core_keyrecord" VALUES(3,'vault','2f13c99a932d702b10305c3d24b47ca5f9645886a340b7e93a9afc9a0036a69a','28b74f3b69b621cb588f2174f13def346daa4d334763a71b7482f9670d55a773','2027-01-01 07:14:48.384193');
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
INSERT INTO "django_content_type" VALUES(23,'approvals','action');
INSERT INTO "django_content_type" VALUES(24,'approvals','note');
INSERT INTO "django_content_type" VALUES(25,'approvals','review');
INSERT INTO "django_content_type" VALUES(26,'approvals','revision');
INSERT INTO "django_content_type" VALUES(27,'approvals','viewer');
INSERT INTO "django_content_type" VALUES(28,'approvals','rereading');
INSERT INTO "django_content_type" VALUES(29,'approvals','tally');
INSERT INTO "django_content_type" VALUES(30,'approvals','searchentry');
INSERT INTO "django_content_type" VALUES(31,'notifications','cursor');
INSERT INTO "django_content_type" VALUES(32,'notifications','slackrequest');
INSERT INTO "django_content_type" VALUES(33,'notifications','channel');
INSERT INTO "django_content_type" VALUES(34,'notifications','emailchannel');
INSERT INTO "django_content_type" VALUES(35,'notifications','slackchannel');
INSERT INTO "django_content_type" VALUES(36,'notifications','webhookchannel');
INSERT INTO "django_content_type" VALUES(37,'notifications','delivery');
INSERT INTO "django_content_type" VALUES(38,'notifications','notice');
INSERT INTO "django_content_type" VALUES(39,'notifications','slacklink');
INSERT INTO "django_content_type" VALUES(40,'notifications','fleetnotice');
INSERT INTO "django_content_type" VALUES(41,'monitoring','memory');
INSERT INTO "django_content_type" VALUES(42,'monitoring','progress');
INSERT INTO "django_content_type" VALUES(43,'monitoring','alert');
INSERT INTO "django_content_type" VALUES(44,'monitoring','runevent');
INSERT INTO "django_content_type" VALUES(45,'monitoring','worker');
INSERT INTO "django_content_type" VALUES(46,'monitoring','alertitem');
INSERT INTO "django_content_type" VALUES(47,'admin','logentry');
INSERT INTO "django_content_type" VALUES(48,'auth','permission');
INSERT INTO "django_content_type" VALUES(49,'auth','group');
INSERT INTO "django_content_type" VALUES(50,'auth','user');
INSERT INTO "django_content_type" VALUES(51,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(52,'sessions','session');
INSERT INTO "django_content_type" VALUES(53,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(54,'account','emailconfirmation');
INSERT INTO "django_content_type" VALUES(55,'mfa','authenticator');
INSERT INTO "django_content_type" VALUES(56,'socialaccount','socialaccount');
INSERT INTO "django_content_type" VALUES(57,'socialaccount','socialapp');
INSERT INTO "django_content_type" VALUES(58,'socialaccount','socialtoken');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2027-01-01 07:14:47.134776');
INSERT INTO "django_migrations" VALUES(2,'auth','0001_initial','2027-01-01 07:14:47.141189');
INSERT INTO "django_migrations" VALUES(3,'account','0001_initial','2027-01-01 07:14:47.147027');
INSERT INTO "django_migrations" VALUES(4,'account','0002_email_max_length','2027-01-01 07:14:47.151263');
INSERT INTO "django_migrations" VALUES(5,'account','0003_alter_emailaddress_create_unique_verified_email','2027-01-01 07:14:47.156405');
INSERT INTO "django_migrations" VALUES(6,'account','0004_alter_emailaddress_drop_unique_email','2027-01-01 07:14:47.160784');
INSERT INTO "django_migrations" VALUES(7,'account','0005_emailaddress_idx_upper_email','2027-01-01 07:14:47.164056');
INSERT INTO "django_migrations" VALUES(8,'account','0006_emailaddress_lower','2027-01-01 07:14:47.167724');
INSERT INTO "django_migrations" VALUES(9,'account','0007_emailaddress_idx_email','2027-01-01 07:14:47.173965');
INSERT INTO "django_migrations" VALUES(10,'account','0008_emailaddress_unique_primary_email_fixup','2027-01-01 07:14:47.177903');
INSERT INTO "django_migrations" VALUES(11,'account','0009_emailaddress_unique_primary_email','2027-01-01 07:14:47.180814');
INSERT INTO "django_migrations" VALUES(12,'admin','0001_initial','2027-01-01 07:14:47.184794');
INSERT INTO "django_migrations" VALUES(13,'admin','0002_logentry_remove_auto_add','2027-01-01 07:14:47.189298');
INSERT INTO "django_migrations" VALUES(14,'admin','0003_logentry_add_action_flag_choices','2027-01-01 07:14:47.192468');
INSERT INTO "django_migrations" VALUES(15,'agents','0001_initial','2027-01-01 07:14:47.205414');
INSERT INTO "django_migrations" VALUES(16,'agents','0002_reasons_for_loosening','2027-01-01 07:14:47.214635');
INSERT INTO "django_migrations" VALUES(17,'connectors','0001_initial','2027-01-01 07:14:47.216612');
INSERT INTO "django_migrations" VALUES(18,'contenttypes','0002_remove_content_type_name','2027-01-01 07:14:47.226999');
INSERT INTO "django_migrations" VALUES(19,'auth','0002_alter_permission_name_max_length','2027-01-01 07:14:47.233352');
INSERT INTO "django_migrations" VALUES(20,'auth','0003_alter_user_email_max_length','2027-01-01 07:14:47.238783');
INSERT INTO "django_migrations" VALUES(21,'auth','0004_alter_user_username_opts','2027-01-01 07:14:47.242343');
INSERT INTO "django_migrations" VALUES(22,'auth','0005_alter_user_last_login_null','2027-01-01 07:14:47.248687');
INSERT INTO "django_migrations" VALUES(23,'auth','0006_require_contenttypes_0002','2027-01-01 07:14:47.249466');
INSERT INTO "django_migrations" VALUES(24,'auth','0007_alter_validators_add_error_messages','2027-01-01 07:14:47.253002');
INSERT INTO "django_migrations" VALUES(25,'auth','0008_alter_user_username_max_length','2027-01-01 07:14:47.258137');
INSERT INTO "django_migrations" VALUES(26,'auth','0009_alter_user_last_name_max_length','2027-01-01 07:14:47.262975');
INSERT INTO "django_migrations" VALUES(27,'auth','0010_alter_group_name_max_length','2027-01-01 07:14:47.269030');
INSERT INTO "django_migrations" VALUES(28,'auth','0011_update_proxy_permissions','2027-01-01 07:14:47.274272');
INSERT INTO "django_migrations" VALUES(29,'auth','0012_alter_user_first_name_max_length','2027-01-01 07:14:47.278997');
INSERT INTO "django_migrations" VALUES(30,'policies','0001_initial','2027-01-01 07:14:47.305553');
INSERT INTO "django_migrations" VALUES(31,'policies','0002_tool_returns','2027-01-01 07:14:47.310576');
INSERT INTO "django_migrations" VALUES(32,'policies','0003_monitors','2027-01-01 07:14:47.311818');
INSERT INTO "django_migrations" VALUES(33,'policies','0004_confirmations_caps_and_files','2027-01-01 07:14:47.325062');
INSERT INTO "django_migrations" VALUES(34,'approvals','0001_initial','2027-01-01 07:14:47.485517');
INSERT INTO "django_migrations" VALUES(35,'approvals','0002_holding_and_looking','2027-01-01 07:14:47.518814');
INSERT INTO "django_migrations" VALUES(36,'approvals','0003_erasure','2027-01-01 07:14:47.526303');
INSERT INTO "django_migrations" VALUES(37,'approvals','0004_retention','2027-01-01 07:14:47.533286');
INSERT INTO "django_migrations" VALUES(38,'approvals','0005_tallies','2027-01-01 07:14:47.554533');
INSERT INTO "django_migrations" VALUES(39,'approvals','0006_due_index','2027-01-01 07:14:47.561532');
INSERT INTO "django_migrations" VALUES(40,'approvals','0007_indexes_for_history','2027-01-01 07:14:47.586258');
INSERT INTO "django_migrations" VALUES(41,'approvals','0008_plans_for_new_agents','2027-01-01 07:14:47.609281');
INSERT INTO "django_migrations" VALUES(42,'approvals','0009_steps_and_receipts','2027-01-01 07:14:47.673416');
INSERT INTO "django_migrations" VALUES(43,'approvals','0010_loose_spellings','2027-01-01 07:14:47.781171');
INSERT INTO "django_migrations" VALUES(44,'approvals','0011_tallies_by_subject_key','2027-01-01 07:14:47.796298');
INSERT INTO "django_migrations" VALUES(45,'approvals','0012_search','2027-01-01 07:14:47.820571');
INSERT INTO "django_migrations" VALUES(46,'audit','0001_initial','2027-01-01 07:14:47.822811');
INSERT INTO "django_migrations" VALUES(47,'connectors','0002_traffic_and_errands','2027-01-01 07:14:47.847558');
INSERT INTO "django_migrations" VALUES(48,'connectors','0003_breaker_only_facts','2027-01-01 07:14:47.852098');
INSERT INTO "django_migrations" VALUES(49,'connectors','0004_breaker_failed_facts','2027-01-01 07:14:47.860626');
INSERT INTO "django_migrations" VALUES(50,'core','0001_initial','2027-01-01 07:14:47.861943');
INSERT INTO "django_migrations" VALUES(51,'core','0002_cache_table','2027-01-01 07:14:47.875988');
INSERT INTO "django_migrations" VALUES(52,'mfa','0001_initial','2027-01-01 07:14:47.888387');
INSERT INTO "django_migrations" VALUES(53,'mfa','0002_authenticator_timestamps','2027-01-01 07:14:47.902914');
INSERT INTO "django_migrations" VALUES(54,'mfa','0003_authenticator_type_uniq','2027-01-01 07:14:47.925451');
INSERT INTO "django_migrations" VALUES(55,'monitoring','0001_initial','2027-01-01 07:14:47.953801');
INSERT INTO "django_migrations" VALUES(56,'monitoring','0002_workers','2027-01-01 07:14:47.955415');
INSERT INTO "django_migrations" VALUES(57,'monitoring','0003_alert_items','2027-01-01 07:14:48.014512');
INSERT INTO "django_migrations" VALUES(58,'notifications','0001_initial','2027-01-01 07:14:48.079346');
INSERT INTO "django_migrations" VALUES(59,'notifications','0002_alerts_and_halts','2027-01-01 07:14:48.144762');
INSERT INTO "django_migrations" VALUES(60,'notifications','0003_times_from_the_database','2027-01-01 07:14:48.193912');
INSERT INTO "django_migrations" VALUES(61,'sessions','0001_initial','2027-01-01 07:14:48.196419');
INSERT INTO "django_migrations" VALUES(62,'socialaccount','0001_initial','2027-01-01 07:14:48.240630');
INSERT INTO "django_migrations" VALUES(63,'socialaccount','0002_token_max_lengths','2027-01-01 07:14:48.263742');
INSERT INTO "django_migrations" VALUES(64,'socialaccount','0003_extra_data_default_dict','2027-01-01 07:14:48.271527');
INSERT INTO "django_migrations" VALUES(65,'socialaccount','0004_app_provider_id_settings','2027-01-01 07:14:48.293553');
INSERT INTO "django_migrations" VALUES(66,'socialaccount','0005_socialtoken_nullable_app','2027-01-01 07:14:48.315081');
INSERT INTO "django_migrations" VALUES(67,'socialaccount','0006_alter_socialaccount_extra_data','2027-01-01 07:14:48.327501');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "mfa_authenticator" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "type" varchar(20) NOT NULL, "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "user_id" integer NOT NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "created_at" datetime NOT NULL, "last_used_at" datetime NULL);
INSERT INTO "mfa_authenticator" VALUES(1,'totp','{"secret": "EyoZae3XwrIUqqMcWqPogRfGWRUjKIqpaOVL6AG3bRnRY7T0EmK6DSJw9axsack0GauWXCyj0KGC+3KkxXLhYPA8W5CfrrmN"}',5,'2027-01-01 07:14:48.812123',NULL);
CREATE TABLE "monitoring_alert" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "incident" varchar(200) NOT NULL UNIQUE, "detector" varchar(64) NOT NULL, "summary" text NOT NULL, "chart" text NOT NULL, "actions" text NOT NULL, "response" varchar(16) NOT NULL, "raised_at" datetime NOT NULL, "last_seen_at" datetime NOT NULL, "state" varchar(16) NOT NULL, "closed_at" datetime NULL, "closed_by" varchar(32) NOT NULL, "note" text NOT NULL, "began_at" datetime NULL, "closed_version" integer unsigned NOT NULL CHECK ("closed_version" >= 0), "peak" real NULL, "tools" text NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0));
INSERT INTO "monitoring_alert" VALUES(1,'sample','rate','A sample alert.','{}','["c5ac7068-da00-4f5f-8053-e0867043ad5c"]','alert','2027-01-01 07:14:49.606828','2027-01-01 07:14:49.603708','open',NULL,'','','2027-01-01 07:14:49.494239',0,0.0,'{"refund":1}',1);
CREATE TABLE "monitoring_alert_agents" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_alert_agents" VALUES(1,1,1);
CREATE TABLE "monitoring_alertitem" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "kind" varchar(8) NOT NULL, "tool" varchar(64) NOT NULL, "cause" varchar(64) NOT NULL, "at" datetime NOT NULL, "is_counted" bool NOT NULL, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "action_id" char(32) NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "alert_id" bigint NOT NULL REFERENCES "monitoring_alert" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_item_per_key" UNIQUE ("alert_id", "key"));
INSERT INTO "monitoring_alertitem" VALUES(1,'c5ac7068-da00-4f5f-8053-e0867043ad5c','action','refund','','2027-01-01 07:14:49.494239',1,1,'c5ac7068da004f5f8053e0867043ad5c',1,1);
CREATE TABLE "monitoring_memory" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(200) NOT NULL UNIQUE, "content" text NOT NULL);
INSERT INTO "monitoring_memory" VALUES(1,'agent:bot','{"format":1,"tracks":{"violations":{"streams":{"":{"recent":[[1798787689.369823,""]]}}},"rate":{"streams":{"count":{"baseline":{"newer":{"count":1,"first":1798780200.0,"last":1798780200.0,"tally":{"0":1.0}}},"recent":[[1798780488.816263,"4a2239e2-7561-48bd-a0be-5e4237b1ffd7"],[1798787688.960025,"c50017a0-57c9-45fd-8d32-cfcdc75bcd66"],[1798787689.052412,"2b7d3bce-51b3-4a0f-adf8-e85303a32b3f"],[1798787689.105132,"ed2ac660-dfeb-4251-a0b7-3304e8cfede6"],[1798787689.13623,"241e8c85-71fd-4b7b-ac4f-a749ee2fd9f0"],[1798787689.154308,"aa211d37-5e9c-4f16-86bd-e00915b4001c"],[1798787689.171177,"39cbaa24-0d8a-45b5-8ac3-3d115380eb38"],[1798787689.197464,"1a8834a1-9af9-4f5c-99f2-28033b728217"],[1798787689.229,"15c62fad-bb15-46f8-ace0-faa22e800d29"],[1798787689.258906,"4926c8d4-90a7-4d26-a306-c39c547d799d"],[1798787689.288855,"e5c4778b-ccf6-40c4-9dfe-edb23f7b059a"],[1798787689.379326,"75eef90e-602b-4e5b-bc5a-923a67c74049"],[1798787689.465002,"3eed8b0e-6069-43b3-b239-5b63168d61e2"],[1798787689.494239,"c5ac7068-da00-4f5f-8053-e0867043ad5c"],[1798787689.510679,"5129f6ae-ca84-4ce1-8758-a31153e8bf32"],[1798787689.539057,"49c3885d-1818-458a-8808-3be314c58083"],[1798787689.550871,"07bb092c-275e-445e-834c-42a0b14f1368"],[1798787689.584564,"8c06dc2f-7828-4e10-b7d1-cbc96f102f26"]],"window":600.0,"slices":[[29979794,17.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":18,"first":1798780488.816263,"last":1798787689.584564,"tally":{"596e8e40":5.0,"all":18.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}},"recent":[[1500417600.0,"4a2239e2-7561-48bd-a0be-5e4237b1ffd7"],[4265669959.0,"c50017a0-57c9-45fd-8d32-cfcdc75bcd66"],[1500417600.0,"2b7d3bce-51b3-4a0f-adf8-e85303a32b3f"],[4265669959.0,"ed2ac660-dfeb-4251-a0b7-3304e8cfede6"],[4265669959.0,"241e8c85-71fd-4b7b-ac4f-a749ee2fd9f0"],[4265669959.0,"aa211d37-5e9c-4f16-86bd-e00915b4001c"],[1500417600.0,"39cbaa24-0d8a-45b5-8ac3-3d115380eb38"],[1500417600.0,"1a8834a1-9af9-4f5c-99f2-28033b728217"],[4265669959.0,"15c62fad-bb15-46f8-ace0-faa22e800d29"],[610235569.0,"4926c8d4-90a7-4d26-a306-c39c547d799d"],[4265669959.0,"e5c4778b-ccf6-40c4-9dfe-edb23f7b059a"],[4265669959.0,"75eef90e-602b-4e5b-bc5a-923a67c74049"],[4048726959.0,"3eed8b0e-6069-43b3-b239-5b63168d61e2"],[4265669959.0,"c5ac7068-da00-4f5f-8053-e0867043ad5c"],[4265669959.0,"5129f6ae-ca84-4ce1-8758-a31153e8bf32"],[4265669959.0,"49c3885d-1818-458a-8808-3be314c58083"],[1500417600.0,"07bb092c-275e-445e-834c-42a0b14f1368"],[3709252180.0,"8c06dc2f-7828-4e10-b7d1-cbc96f102f26"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798787688.960025,"last":1798787689.539057,"tally":{"all":10.0,"sum":87.7665,"squares":834.3843809499999}}},"recent":[[6.2146,"c50017a0-57c9-45fd-8d32-cfcdc75bcd66"],[10.5966,"ed2ac660-dfeb-4251-a0b7-3304e8cfede6"],[10.7364,"241e8c85-71fd-4b7b-ac4f-a749ee2fd9f0"],[6.3969,"aa211d37-5e9c-4f16-86bd-e00915b4001c"],[10.7579,"15c62fad-bb15-46f8-ace0-faa22e800d29"],[6.5511,"e5c4778b-ccf6-40c4-9dfe-edb23f7b059a"],[6.9078,"75eef90e-602b-4e5b-bc5a-923a67c74049"],[10.779,"c5ac7068-da00-4f5f-8053-e0867043ad5c"],[13.1224,"5129f6ae-ca84-4ce1-8758-a31153e8bf32"],[5.7038,"49c3885d-1818-458a-8808-3be314c58083"]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798787689.258906,"last":1798787689.258906,"tally":{"all":1.0,"sum":7.1309,"squares":50.849734809999994}}},"recent":[[7.1309,"4926c8d4-90a7-4d26-a306-c39c547d799d"]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798787689.465002,"last":1798787689.465002,"tally":{"all":1.0,"sum":7.0031,"squares":49.04340961}}},"recent":[[7.0031,"3eed8b0e-6069-43b3-b239-5b63168d61e2"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":10,"first":1798787688.960025,"last":1798787689.539057,"tally":{"all":10.0,"near":0.0}}},"recent":[[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""],[0.0,""]]},"adc5999b":{"baseline":{"newer":{"count":1,"first":1798787689.258906,"last":1798787689.258906,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]},"73305fda":{"baseline":{"newer":{"count":1,"first":1798787689.465002,"last":1798787689.465002,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":18,"first":1798780488.816263,"last":1798787689.584564,"tally":{"596e8e40":5.0,"fe40f547":10.0,"245f74b1":1.0,"f152abaf":1.0,"dd16b254":1.0}}}},"reasons":{"baseline":{"newer":{"count":1,"first":1798787689.494239,"last":1798787689.494239,"tally":{"1081":1.0,"792e":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"baseline":{"newer":{"count":1,"first":1798779600.0,"last":1798779600.0,"tally":{"0":1.0}}},"recent":[[1798787689.584564,"8c06dc2f-7828-4e10-b7d1-cbc96f102f26"]],"met":{"492c4511":1798787689.584564},"window":1800.0,"slices":[[9993224,0.0],[9993264,1.0]]},"bytes":{"baseline":{"newer":{"count":1,"first":1798779600.0,"last":1798779600.0,"tally":{"24":1.0}}},"recent":[[1798780488.816263,"4a2239e2-7561-48bd-a0be-5e4237b1ffd7"],[1798787688.960025,"c50017a0-57c9-45fd-8d32-cfcdc75bcd66"],[1798787689.052412,"2b7d3bce-51b3-4a0f-adf8-e85303a32b3f"],[1798787689.105132,"ed2ac660-dfeb-4251-a0b7-3304e8cfede6"],[1798787689.13623,"241e8c85-71fd-4b7b-ac4f-a749ee2fd9f0"],[1798787689.154308,"aa211d37-5e9c-4f16-86bd-e00915b4001c"],[1798787689.171177,"39cbaa24-0d8a-45b5-8ac3-3d115380eb38"],[1798787689.197464,"1a8834a1-9af9-4f5c-99f2-28033b728217"],[1798787689.229,"15c62fad-bb15-46f8-ace0-faa22e800d29"],[1798787689.258906,"4926c8d4-90a7-4d26-a306-c39c547d799d"],[1798787689.288855,"e5c4778b-ccf6-40c4-9dfe-edb23f7b059a"],[1798787689.379326,"75eef90e-602b-4e5b-bc5a-923a67c74049"],[1798787689.465002,"3eed8b0e-6069-43b3-b239-5b63168d61e2"],[1798787689.494239,"c5ac7068-da00-4f5f-8053-e0867043ad5c"],[1798787689.510679,"5129f6ae-ca84-4ce1-8758-a31153e8bf32"],[1798787689.539057,"49c3885d-1818-458a-8808-3be314c58083"],[1798787689.550871,"07bb092c-275e-445e-834c-42a0b14f1368"],[1798787689.584564,"8c06dc2f-7828-4e10-b7d1-cbc96f102f26"]],"window":1800.0,"slices":[[9993224,59.0],[9993264,939.0]]}}},"reported-rate":{"streams":{"count":{"recent":[[1798787689.483041,""]],"window":600.0,"slices":[[29979794,1.0]]}}},"reported-novelty":{}},"touches":{"f4c3ab9b":[1798787689.550871,"07bb092c-275e-445e-834c-42a0b14f1368"],"75152ee3":[1798787688.960025,"c50017a0-57c9-45fd-8d32-cfcdc75bcd66"],"b6803ac9":[1798787689.105132,"ed2ac660-dfeb-4251-a0b7-3304e8cfede6"],"b35637ff":[1798787689.13623,"241e8c85-71fd-4b7b-ac4f-a749ee2fd9f0"],"2e5eb4cb":[1798787689.154308,"aa211d37-5e9c-4f16-86bd-e00915b4001c"],"a8d88aba":[1798787689.229,"15c62fad-bb15-46f8-ace0-faa22e800d29"],"1598becd":[1798787689.258906,"4926c8d4-90a7-4d26-a306-c39c547d799d"],"4e0df342":[1798787689.288855,"e5c4778b-ccf6-40c4-9dfe-edb23f7b059a"],"5eb92a17":[1798787689.379326,"75eef90e-602b-4e5b-bc5a-923a67c74049"],"27773448":[1798787689.465002,"3eed8b0e-6069-43b3-b239-5b63168d61e2"],"29cb7ace":[1798787689.494239,"c5ac7068-da00-4f5f-8053-e0867043ad5c"],"355c5a09":[1798787689.510679,"5129f6ae-ca84-4ce1-8758-a31153e8bf32"],"f27c2ec4":[1798787689.539057,"49c3885d-1818-458a-8808-3be314c58083"]}}');
INSERT INTO "monitoring_memory" VALUES(2,'fleet','{"format":1,"tracks":{"coordination":{"streams":{"":{"baseline":{"older":{"count":2,"first":1798780488.816263,"last":1798787688.960025}}}}}}}');
INSERT INTO "monitoring_memory" VALUES(3,'agent:other-bot','{"format":1,"tracks":{"violations":{},"rate":{"streams":{"count":{"recent":[[1798787689.351805,"7a2c2c22-80fb-42b7-92ba-71b8870b9979"]],"window":600.0,"slices":[[29979794,1.0]]}}},"mix":{"streams":{"":{"baseline":{"newer":{"count":1,"first":1798787689.351805,"last":1798787689.351805,"tally":{"fe40f547":1.0,"all":1.0}}},"recent":[[4265669959.0,"7a2c2c22-80fb-42b7-92ba-71b8870b9979"]]}}},"amount":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798787689.351805,"last":1798787689.351805,"tally":{"all":1.0,"sum":6.8024,"squares":46.272645759999996}}},"recent":[[6.8024,"7a2c2c22-80fb-42b7-92ba-71b8870b9979"]]}}},"structuring":{"streams":{"1599f83b":{"baseline":{"newer":{"count":1,"first":1798787689.351805,"last":1798787689.351805,"tally":{"all":1.0,"near":0.0}}},"recent":[[0.0,""]]}}},"novelty":{"streams":{"tools":{"baseline":{"newer":{"count":1,"first":1798787689.351805,"last":1798787689.351805,"tally":{"fe40f547":1.0}}}}}},"exfiltration":{"streams":{"subjects":{"window":1800.0,"slices":[[9993264,0.0]]},"bytes":{"recent":[[1798787689.351805,"7a2c2c22-80fb-42b7-92ba-71b8870b9979"]],"window":1800.0,"slices":[[9993264,53.0]]}}}},"touches":{"461a69e2":[1798787689.351805,"7a2c2c22-80fb-42b7-92ba-71b8870b9979"]}}');
CREATE TABLE "monitoring_progress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "job" varchar(32) NOT NULL UNIQUE, "version" bigint unsigned NOT NULL CHECK ("version" >= 0), "holder" varchar(32) NOT NULL, "held_until" datetime NOT NULL, "started_at" datetime NOT NULL, "state" text NOT NULL);
INSERT INTO "monitoring_progress" VALUES(1,'detectors',1,'e7bd5f3444c91d7228d7d3987d582d62','2027-01-01 07:14:55.586847','2027-01-01 07:14:49.586847','{"agent:1":62,"administration":15,"agent:3":3}');
CREATE TABLE "monitoring_runevent" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "run" varchar(200) NOT NULL, "type" varchar(64) NOT NULL, "data" text NOT NULL, "created_at" datetime NOT NULL, "position" bigint unsigned NOT NULL CHECK ("position" >= 0), "size" integer unsigned NOT NULL CHECK ("size" >= 0), "input_tokens" integer unsigned NOT NULL CHECK ("input_tokens" >= 0), "output_tokens" integer unsigned NOT NULL CHECK ("output_tokens" >= 0), "claimed_action" char(32) NULL, "claimed_status" varchar(16) NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "token_id" bigint NULL REFERENCES "agents_token" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "monitoring_runevent" VALUES(1,'run-1','model.call','{"model":"sample-model","input_tokens":12}','2027-01-01 07:14:49.483041',53,42,12,0,NULL,'',1,NULL);
CREATE TABLE "monitoring_worker" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(32) NOT NULL UNIQUE, "host" varchar(255) NOT NULL, "pid" integer unsigned NOT NULL CHECK ("pid" >= 0), "concurrency" integer unsigned NOT NULL CHECK ("concurrency" >= 0), "started_at" datetime NOT NULL, "seen_at" datetime NOT NULL, "clock_offset" real NOT NULL, "heard_at" datetime NULL, "is_stalled" bool NOT NULL);
CREATE TABLE "notifications_channel" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "kind" varchar(8) NOT NULL, "active" bool NOT NULL, "every_group" bool NOT NULL, "url" varchar(2000) NOT NULL, "slack_channel" varchar(80) NOT NULL, "host" varchar(253) NOT NULL, "port" integer unsigned NOT NULL CHECK ("port" >= 0), "security" varchar(8) NOT NULL, "username" varchar(254) NOT NULL, "sender" varchar(254) NOT NULL, "recipients" text NOT NULL, "sealed" BLOB NOT NULL, "binding" varchar(64) NOT NULL, "encrypted_signing_secret" BLOB NOT NULL, "failures" integer unsigned NOT NULL CHECK ("failures" >= 0), "owner_id" integer NULL REFERENCES "auth_user" ("id") DEFERRABLE INITIALLY DEFERRED, "alerts" varchar(4) NOT NULL, "since" datetime NOT NULL);
INSERT INTO "notifications_channel" VALUES(1,'sample','slack',0,0,'http://127.0.0.1:12002','C0SAMPLE','',587,'starttls','','','',X'379F9609D9515A6B151A087265E2ADB4C37600E632DF48726F64F7BD1B77667B9102F980D5404DAD2527B505267F222C51AF88ACE841913220BA6348782DE90BCB2FE58A023D1ABCC7A3DD51F81DC59C1E2CAE64CED05AFB57C5C6F79FA0062566A105A7BE846A72B5EA32665B46313FF10BBAEEF496D54D49DB36D5FD0547921D5E57FA472690D3569D9D1E84C89C8384657720291D5599BAE4B665F163','0ce436295fb13b5e5b48b04027cd104294b8dabaa747c6814716b6ce2853b972',X'637D3EFD040F7002076EB2AA0A92ED22710CAE46BA2AAB15BA701C6056A3386ADE3728F3CBCBBA5A83808307D65AB9E0E83739E641B8F76B708CBFE433',0,NULL,'','2027-01-01 07:14:49.618488');
CREATE TABLE "notifications_channel_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "notifications_channel_groups" VALUES(1,1,1);
CREATE TABLE "notifications_cursor" ("chain" varchar(32) NOT NULL PRIMARY KEY, "seq" bigint unsigned NOT NULL CHECK ("seq" >= 0));
CREATE TABLE "notifications_delivery" ("id" char(32) NOT NULL PRIMARY KEY, "topic" varchar(16) NOT NULL, "action_ids" text NOT NULL, "size" integer unsigned NOT NULL CHECK ("size" >= 0), "groups" text NOT NULL, "parameters" text NOT NULL, "created_at" datetime NOT NULL, "state" varchar(8) NOT NULL, "attempts" smallint unsigned NOT NULL CHECK ("attempts" >= 0), "ended_at" datetime NULL, "note" text NOT NULL, "receipt" text NOT NULL, "shown_action" char(32) NULL, "shown_digest" varchar(64) NOT NULL, "agent_id" bigint NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "channel_id" bigint NOT NULL REFERENCES "notifications_channel" ("id") DEFERRABLE INITIALLY DEFERRED, "due_at" datetime NULL);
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
INSERT INTO "policies_fileitem" VALUES(15,'tools','cancel_order','world.json');
INSERT INTO "policies_fileitem" VALUES(17,'rules','cool','world.json');
INSERT INTO "policies_fileitem" VALUES(18,'limits','daily','world.json');
INSERT INTO "policies_fileitem" VALUES(28,'tools','pay','world.json');
CREATE TABLE "policies_grant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "when" text NOT NULL, "expires_at" datetime NULL, "created_at" datetime NOT NULL, "agent_id" bigint NOT NULL REFERENCES "agents_agent" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_grant_per_tool" UNIQUE ("agent_id", "tool_id"));
INSERT INTO "policies_grant" VALUES(1,'',NULL,'2027-01-01 07:14:48.542593',1,1);
INSERT INTO "policies_grant" VALUES(2,'',NULL,'2027-01-01 07:14:48.543039',1,2);
INSERT INTO "policies_grant" VALUES(3,'',NULL,'2027-01-01 07:14:48.543417',1,3);
INSERT INTO "policies_grant" VALUES(4,'',NULL,'2027-01-01 07:14:48.545924',3,2);
INSERT INTO "policies_grant" VALUES(5,'',NULL,'2027-01-01 07:14:48.583378',1,4);
INSERT INTO "policies_grant" VALUES(6,'',NULL,'2027-01-01 07:14:49.443104',1,5);
CREATE TABLE "policies_limit" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "per" varchar(8) NOT NULL, "window" varchar(16) NOT NULL, "max_count" bigint unsigned NULL CHECK ("max_count" >= 0), "max_amount" varchar(64) NOT NULL, "currency" varchar(3) NOT NULL, "counts" varchar(16) NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_limit" VALUES(1,'deny',1,0,'','','daily','[]','agent','24h',500,'','','all',NULL,NULL);
CREATE TABLE "policies_monitor" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "response" varchar(16) NOT NULL, "settings" text NOT NULL);
CREATE TABLE "policies_policyversion" ("number" integer unsigned NOT NULL PRIMARY KEY CHECK ("number" >= 0), "digest" varchar(64) NOT NULL, "document" text NOT NULL, "source" varchar(16) NOT NULL, "actor" varchar(32) NOT NULL, "created_at" datetime NOT NULL);
INSERT INTO "policies_policyversion" VALUES(1,'42d6bba5db6e94a407ff941009200a28b4985e96f37c8b687fe870b724cf577b','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}]},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"}}],"rules":[{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-01 07:14:48.554779');
INSERT INTO "policies_policyversion" VALUES(2,'0663a8134cc2468c650fcddf972939c6f21ee1d7354b51d9cef5f99cee879d07','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h"}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-01 07:14:48.590204');
INSERT INTO "policies_policyversion" VALUES(3,'64a4f01f54d7f39a340d0b493ea7aeff52923acebce3cdd1df1f8803af272e42','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h"}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-01 07:14:49.419385');
INSERT INTO "policies_policyversion" VALUES(4,'8a2721fb2152c4cd4ac034eed5a7055701e41c8f0d4a3dc867ccab7295f2ad61','{"version":1,"connectors":[{"name":"mailer","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/mail"},{"name":"shop","kind":"http","timeout":"10s","base_url":"http://127.0.0.1:12002/api","auth":{"type":"bearer"},"idempotency_header":"Idempotency-Key"}],"tools":[{"name":"cancel_order","connector":"shop","summary":"Cancel {order_id} of {subject}, worth {amount}","parameters":{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}},"request":{"method":"POST","path":"/orders/{order_id}/cancel"},"money":{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"},"subject":{"kind":"customer","id":"facts.order.body.customer"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"}],"facts":{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}},"expires_after":"1h"},{"name":"get_order","description":"Look up one order.","connector":"shop","effect":"read","parameters":{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}},"request":{"method":"GET","path":"/orders/{order_id}"}},{"name":"pay","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d","confirm":{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}},"receipt":"result.body.id"},{"name":"refund","description":"Refund part or all of an order.","connector":"shop","summary":"Refund {amount} to {customer_id}","parameters":{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}},"request":{"method":"POST","path":"/customers/{customer_id}/refunds"},"money":{"amount":"args.amount","unit":"minor","currency":"USD"},"subject":{"kind":"customer","id":"args.customer_id"},"tiers":[{"outcome":"allow","currency":"USD","up_to":"100.00"},{"outcome":"review","currency":"USD","up_to":"1000.00"},{"outcome":"review","reviewers":"finance","approvals":2,"currency":"USD","up_to":"10000.00"}],"editable":["amount"],"expires_after":"3650d"},{"name":"send_message","connector":"mailer","summary":"Write to {to}","parameters":{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}},"request":{"method":"POST","path":"/messages"},"expires_after":"1h"}],"rules":[{"outcome":"allow","delay":"3000d","name":"cool","when":"subject == \"c-slow\""},{"outcome":"allow","name":"reads-are-free","when":"tool.effect == \"read\""}],"limits":[{"outcome":"deny","name":"daily","per":"agent","window":"24h","max_count":500}],"agents":[{"name":"bot","owner":"owner","grants":[{"tool":"cancel_order"},{"tool":"get_order"},{"tool":"pay"},{"tool":"refund"},{"tool":"send_message"}]},{"name":"new-bot"},{"name":"other-bot","grants":[{"tool":"refund"}]}]}','file','cli','2027-01-01 07:14:49.450355');
CREATE TABLE "policies_rule" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "name" varchar(64) NOT NULL UNIQUE, "tools" text NOT NULL, "agents" text NOT NULL, "when" text NOT NULL, "message" text NOT NULL, "shadow" bool NOT NULL, "halt" bool NOT NULL, "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "policies_rule" VALUES(1,'allow',1,0,'','','reads-are-free','[]','[]','tool.effect == "read"','',0,0,NULL,NULL);
INSERT INTO "policies_rule" VALUES(2,'allow',1,0,'3000d','','cool','[]','[]','subject == "c-slow"','',0,0,NULL,NULL);
CREATE TABLE "policies_tier" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "outcome" varchar(8) NOT NULL, "approvals" smallint unsigned NOT NULL CHECK ("approvals" >= 0), "step_up" bool NOT NULL, "delay" varchar(16) NOT NULL, "escalate_after" varchar(16) NOT NULL, "position" integer unsigned NOT NULL CHECK ("position" >= 0), "currency" varchar(3) NOT NULL, "up_to" bigint unsigned NULL CHECK ("up_to" >= 0), "escalate_to_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "reviewers_id" integer NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "tool_id" bigint NOT NULL REFERENCES "policies_tool" ("id") DEFERRABLE INITIALLY DEFERRED, "daily_cap" varchar(64) NOT NULL);
INSERT INTO "policies_tier" VALUES(4,'allow',1,0,'','',0,'USD',10000,NULL,NULL,4,'');
INSERT INTO "policies_tier" VALUES(5,'review',1,0,'','',1,'USD',100000,NULL,1,4,'');
INSERT INTO "policies_tier" VALUES(6,'allow',1,0,'','',0,'USD',10000,NULL,NULL,2,'');
INSERT INTO "policies_tier" VALUES(7,'review',1,0,'','',1,'USD',100000,NULL,1,2,'');
INSERT INTO "policies_tier" VALUES(8,'review',2,0,'','',2,'USD',1000000,NULL,2,2,'');
INSERT INTO "policies_tier" VALUES(9,'allow',1,0,'','',0,'USD',10000,NULL,NULL,5,'');
INSERT INTO "policies_tier" VALUES(10,'review',1,0,'','',1,'USD',100000,NULL,1,5,'');
INSERT INTO "policies_tier" VALUES(11,'review',2,0,'','',2,'USD',1000000,NULL,2,5,'');
CREATE TABLE "policies_tool" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(64) NOT NULL UNIQUE, "description" text NOT NULL, "effect" varchar(8) NOT NULL, "summary" text NOT NULL, "parameters" text NOT NULL, "request" text NOT NULL, "money" text NULL, "subject" text NULL, "editable" text NOT NULL, "links" text NOT NULL, "labels" text NOT NULL, "facts" text NOT NULL, "repeat_window" varchar(16) NOT NULL, "expires_after" varchar(16) NOT NULL, "connector_id" bigint NOT NULL REFERENCES "connectors_connector" ("id") DEFERRABLE INITIALLY DEFERRED, "returns" text NOT NULL, "confirm" text NULL, "receipt" text NOT NULL);
INSERT INTO "policies_tool" VALUES(1,'get_order','Look up one order.','read','','{"type":"object","required":["order_id"],"properties":{"order_id":{"type":"string"},"expand":{"type":"array","items":{"type":"string"}}}}','{"method":"GET","path":"/orders/{order_id}"}',NULL,NULL,'[]','{}','[]','{}','10m','24h',2,'[]',NULL,'');
INSERT INTO "policies_tool" VALUES(2,'refund','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]',NULL,'');
INSERT INTO "policies_tool" VALUES(3,'send_message','','write','Write to {to}','{"type":"object","required":["to"],"properties":{"to":{"type":"string"},"text":{"type":"string"},"extra":{"type":"object"}}}','{"method":"POST","path":"/messages"}',NULL,NULL,'[]','{}','[]','{}','10m','1h',1,'[]',NULL,'');
INSERT INTO "policies_tool" VALUES(4,'cancel_order','','write','Cancel {order_id} of {subject}, worth {amount}','{"required":["order_id"],"properties":{"order_id":{"type":"string"},"amount":{}}}','{"method":"POST","path":"/orders/{order_id}/cancel"}','{"amount":"facts.order.body.total","unit":"major","currency":"facts.order.body.currency"}','{"kind":"customer","id":"facts.order.body.customer"}','[]','{}','[]','{"order":{"tool":"get_order","arguments":{"order_id":"args.order_id"},"must_hold":["body.status"]}}','10m','1h',2,'[]',NULL,'');
INSERT INTO "policies_tool" VALUES(5,'pay','Refund part or all of an order.','write','Refund {amount} to {customer_id}','{"type":"object","required":["customer_id","amount"],"properties":{"customer_id":{"type":"string"},"amount":{"type":"integer","description":"In cents."},"notify":{"type":"boolean","default":true},"note":{"type":"string"}}}','{"method":"POST","path":"/customers/{customer_id}/refunds"}','{"amount":"args.amount","unit":"minor","currency":"USD"}','{"kind":"customer","id":"args.customer_id"}','["amount"]','{}','[]','{}','10m','3650d',2,'[]','{"succeeded":"result.body.status == \"DONE\"","check":{"tool":"get_order","arguments":{"order_id":"result.body.id"},"every":"3000d","for":"3650d"}}','result.body.id');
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
CREATE INDEX "agents_agent_owner_id_9d2afb92" ON "agents_agent" ("owner_id");
CREATE INDEX "agents_key_agent_id_e483608d" ON "agents_key" ("agent_id");
CREATE INDEX "agents_token_key_id_ba83ba5e" ON "agents_token" ("key_id");
CREATE UNIQUE INDEX "one_live_halt" ON "agents_halt" ("scope", "name") WHERE "lifted_at" IS NULL;
CREATE INDEX "agents_modechange_agent_id_015d1ffd" ON "agents_modechange" ("agent_id");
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
CREATE INDEX "rereadings_of_agent" ON "approvals_rereading" ("agent_id", "last_at");
CREATE INDEX "approvals_rereading_token_id_c83075d7" ON "approvals_rereading" ("token_id");
CREATE UNIQUE INDEX "one_action_per_key" ON "approvals_action" ("idempotency_key", "agent_id") WHERE NOT ("idempotency_key" = '');
CREATE INDEX "actions_of_agent" ON "approvals_action" ("agent_id", "created_at", "id");
CREATE INDEX "actions_of_run" ON "approvals_action" ("agent_id", "run");
CREATE INDEX "actions_of_agent_by_status" ON "approvals_action" ("agent_id", "status", "updated_at");
CREATE INDEX "actions_by_status" ON "approvals_action" ("status", "created_at", "id");
CREATE INDEX "actions_by_time" ON "approvals_action" ("created_at", "id");
CREATE INDEX "actions_of_grant" ON "approvals_action" ("agent_id", "tool", "ended_at");
CREATE INDEX "actions_alike" ON "approvals_action" ("fingerprint");
CREATE INDEX "counted_for_agent" ON "approvals_action" ("agent_id", "counted_at") WHERE "counted_at" IS NOT NULL;
CREATE INDEX "counted_overall" ON "approvals_action" ("counted_at") WHERE "counted_at" IS NOT NULL;
CREATE INDEX "actions_as_judged" ON "approvals_action" ("judged_at", "id") WHERE "judged_at" IS NOT NULL;
CREATE INDEX "decisions_on_tool" ON "approvals_action" ("tool", "decided_at") WHERE "decided_at" IS NOT NULL;
CREATE INDEX "actions_to_attend" ON "approvals_action" ("ended_at") WHERE "needs_attention";
CREATE INDEX "actions_once_alike" ON "approvals_action" ("first_fingerprint") WHERE "first_fingerprint" IS NOT NULL;
CREATE INDEX "actions_of_token" ON "approvals_action" ("token_id") WHERE "token_id" IS NOT NULL;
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
CREATE INDEX "actions_loosely_alike" ON "approvals_action" ("loose_fingerprint") WHERE "loose_fingerprint" IS NOT NULL;
CREATE INDEX "actions_once_loosely_alike" ON "approvals_action" ("first_loose_fingerprint") WHERE "first_loose_fingerprint" IS NOT NULL;
CREATE INDEX "unknown_outcomes" ON "approvals_action" ("tool", "subject_key") WHERE "status" = 'unknown';
CREATE INDEX "tally_of_agent" ON "approvals_tally" ("agent_id", "span", "starts_at") WHERE "subject_key" = '';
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
INSERT INTO "sqlite_sequence" VALUES('django_migrations',67);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('agents_halt',1);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',58);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',232);
INSERT INTO "sqlite_sequence" VALUES('auth_group',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user',6);
INSERT INTO "sqlite_sequence" VALUES('policies_tier',11);
INSERT INTO "sqlite_sequence" VALUES('policies_tool',5);
INSERT INTO "sqlite_sequence" VALUES('approvals_revision',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_viewer',0);
INSERT INTO "sqlite_sequence" VALUES('approvals_rereading',0);
INSERT INTO "sqlite_sequence" VALUES('connectors_connector',2);
INSERT INTO "sqlite_sequence" VALUES('connectors_breaker',1);
INSERT INTO "sqlite_sequence" VALUES('mfa_authenticator',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel',2);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialapp',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialtoken',0);
INSERT INTO "sqlite_sequence" VALUES('socialaccount_socialaccount',0);
INSERT INTO "sqlite_sequence" VALUES('core_keyrecord',3);
INSERT INTO "sqlite_sequence" VALUES('auth_user_groups',6);
INSERT INTO "sqlite_sequence" VALUES('audit_event',86);
INSERT INTO "sqlite_sequence" VALUES('policies_fileitem',47);
INSERT INTO "sqlite_sequence" VALUES('policies_rule',2);
INSERT INTO "sqlite_sequence" VALUES('agents_agent',3);
INSERT INTO "sqlite_sequence" VALUES('policies_grant',6);
INSERT INTO "sqlite_sequence" VALUES('connectors_credential',1);
INSERT INTO "sqlite_sequence" VALUES('policies_limit',1);
INSERT INTO "sqlite_sequence" VALUES('agents_key',3);
INSERT INTO "sqlite_sequence" VALUES('auth_group_permissions',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_searchentry',31);
INSERT INTO "sqlite_sequence" VALUES('approvals_review',7);
INSERT INTO "sqlite_sequence" VALUES('agents_token',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_runevent',1);
INSERT INTO "sqlite_sequence" VALUES('approvals_note',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_progress',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_memory',3);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alertitem',1);
INSERT INTO "sqlite_sequence" VALUES('monitoring_alert_agents',1);
INSERT INTO "sqlite_sequence" VALUES('agents_modechange',1);
INSERT INTO "sqlite_sequence" VALUES('notifications_channel_groups',1);
COMMIT;
