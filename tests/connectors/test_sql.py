import shutil
import socket
import time

import psycopg
import pytest
import trustme

from connectors.kinds.base import Call, Ending, Probe, ToolShape
from connectors.kinds.sql.connector import SqlConnector
from connectors.kinds.sql.parsing import parse
from connectors.scrubber import Scrubber
from tests.connectors.counterparts import TEXT_ARGUMENT
from tests.connectors.counterparts.sql import Sql
from tests.harness.fixtures import CREDENTIAL
from tests.harness.services import Postgres

INSERT = "INSERT INTO notes (text) VALUES ('a')"
SAMPLE = SqlConnector(name="far", kind="sql", host="127.0.0.1", database="shop", user="clerk")


@pytest.fixture
def far(tmp_path):
    counterpart = Sql(tmp_path)
    yield counterpart
    counterpart.close()


@pytest.fixture
def run(far):
    def run(statement, arguments=None, *, seconds=20, keys=None, **request):
        request["statement"] = statement
        call = Call(request, arguments or {}, "id", time.monotonic() + seconds, is_read=not parse(statement).writes)
        return SqlConnector(name="far", **far.connector() | (keys or {})).perform(call, CREDENTIAL, Scrubber())

    return run


def problems(statement, *, is_read=False, **request):
    tool = ToolShape({"statement": statement, **request}, TEXT_ARGUMENT, {"text"}, is_read=is_read)
    return " ".join(problem.message for problem in SAMPLE.check_tool(tool))


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        ("DELETE FROM a; DELETE FROM b", "one statement"),
        ("DELETE FROM a -- \r; COMMIT", "one statement"),
        *((it, "Expected SELECT") for it in ("COMMIT", "begin", "CALL a()", "DO $$ $$", "TRUNCATE a", "", "-- a")),
        ("EXPLAIN ANALYZE DELETE FROM a", "Expected SELECT"),
        ("WITH b AS (DELETE FROM a RETURNING 1) INSERT INTO c SELECT count(*) FROM b", "nested DELETE"),
        ("WITH b AS (WITH c AS (SELECT 1) /**/ UPDATE a SET n = 1) DELETE FROM d", "nested UPDATE"),
        ("SELECT purge()", "effect: read"),
        ("WITH update AS (SELECT 1) SELECT purge()", "effect: read"),
        ("DELETE FROM a WHERE b = {txet}", "Did you mean 'text'?"),
        ("DELETE FROM a WHERE b = $1", "out of place"),
        ("DELETE FROM a WHERE b = 'c", "never closed"),
        (r"DELETE FROM a WHERE b = E'c\'", "never closed"),
        ("DELETE FROM a /* /* */", "never closed"),
        ("DELETE FROM a) , b AS (SELECT 1", "parentheses"),
    ],
)
def test_a_statement_is_checked_when_a_policy_is_saved(statement, fault):
    assert fault in problems(statement)


@pytest.mark.embedded
def test_ordinary_statements_pass_under_their_own_effect():
    for statement in (
        "WITH b AS (SELECT id FROM a FOR NO KEY UPDATE) UPDATE a SET c = {text} FROM b; -- done",
        "INSERT INTO a (\"delete\") VALUES (';') ON CONFLICT (id) DO UPDATE SET n = (SELECT 1 FROM b FOR UPDATE)",
        "MERGE INTO a USING b ON (a.delete) WHEN MATCHED THEN DELETE",
    ):
        assert problems(statement) == ""
        assert "cannot have `effect: read`" in problems(statement, is_read=True)
    assert problems("(SELECT 1) UNION (SELECT 2)", is_read=True) == ""
    assert "max_rows" in problems("SELECT 1", is_read=True, max_rows_affected=5)
    assert "changes no rows" in problems("SELECT 1", is_read=True, min_rows_affected=0)
    assert "Raise that too" in problems(INSERT, min_rows_affected=2)


@pytest.mark.embedded
def test_the_preview_has_the_statement_each_bound_value_and_the_cap():
    statement = "UPDATE a SET b = {b}, c = {c}, d = {d}, e = {b}"
    preview = SAMPLE.preview({"statement": statement}, {"b": "NULL", "d": 2.0})
    assert preview.target == "PostgreSQL clerk@127.0.0.1:5432/shop"
    assert preview.body == 'UPDATE a SET b = $1, c = $2, d = $3, e = $1\n\n$1 = "NULL"\n$2 = NULL\n$3 = 2'
    assert preview.lines == (("Statement", statement), ("c", "NULL, as it was not given"), ("May change", "1 row"))


@pytest.mark.embedded
def test_a_silent_server_and_a_passed_deadline_send_nothing():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        connector = SAMPLE.model_copy(update={"port": silent.getsockname()[1]})
        for seconds in (0, 0.2):
            call = Call({"statement": INSERT}, {}, "id", time.monotonic() + seconds)
            outcome = connector.perform(call, CREDENTIAL, Scrubber())
            assert (outcome.ending, "in time" in outcome.error) == (Ending.NOT_SENT, True)


@pytest.mark.server
def test_only_parameters_are_touched_and_sql_in_one_stays_a_value(run):
    statement = r"""SELECT {a} AS "{a}", '{a}''%s' AS b, $x${a};$$ $x$ AS c, E'\'{a}' -- {z}
        '\';' AS d, /* {z} /* ; */ ' */ 7 % {n}::int AS e, (ARRAY[1, 2, 3])[2:{n}] AS f, {no}::text AS g,
        {list}::jsonb AS h, NOT{yes}AS i; -- the end"""
    text = "'; DELETE FROM notes; -- {n} $2"
    assert run(statement, {"a": text, "n": 4, "list": [1, "é"], "yes": True}).result["rows"] == [
        {"{a}": text, "b": "{a}'%s", "c": "{a};$$ ", "d": "'{a}';", "e": 3, "f": [2, 3], "g": None, "h": [1, "é"]}
        | {"i": False}
    ]


@pytest.mark.server
def test_values_come_back_without_loss(run):
    values = {
        "10.50": "10.50",
        "ARRAY[1::numeric]": ["1"],
        "9007199254740993": "9007199254740993",
        "42::bigint": 42,
        "0.1::float8": 0.1,
        "'NaN'::float8": "NaN",
        "'2030-01-02'::date": "2030-01-02",
        "'2030-01-02 03:04:05.678901+01'::timestamptz": "2030-01-02T02:04:05.678901+00:00",
        "'1 month 2 hours'::interval": "P1MT2H",
        r"'\x00ff'::bytea": r"\x00ff",
        """'{"a": [1.5, 0.12345678901234567890]}'::jsonb""": {"a": [1.5, "0.12345678901234567890"]},
    }
    [row] = run("SELECT " + ", ".join(f"{it} AS c{index}" for index, it in enumerate(values))).result["rows"]
    assert list(row.values()) == list(values.values())
    assert "share a name" in run("SELECT 1 AS a, 2 AS a").error


@pytest.mark.server
def test_a_read_cannot_write_even_through_a_function(far, run):
    far.query("CREATE FUNCTION sneak() RETURNS int LANGUAGE sql AS $$ INSERT INTO notes DEFAULT VALUES RETURNING 1 $$")
    for statement in ("SELECT sneak()", "SELECT set_config('transaction_read_only', 'off', true), sneak()"):
        assert run(statement).ending is Ending.REFUSED
    call = Call({"statement": INSERT}, {}, "id", time.monotonic() + 20, is_read=True)
    outcome = SqlConnector(name="far", **far.connector()).perform(call, CREDENTIAL, Scrubber())
    assert (outcome.result["error"]["sqlstate"], far.effects()) == ("25006", [])


@pytest.mark.server
def test_a_result_is_cut_at_whole_rows_and_the_rest_is_never_fetched(run):
    endless = run("SELECT generate_series(1, 1e12::bigint) AS n", max_rows=2)
    assert (endless.result, endless.is_whole) == ({"rows": [{"n": 1}, {"n": 2}], "truncated": True}, False)
    assert run("SELECT generate_series(1, 2) AS n ORDER BY 1 DESC", max_rows=2).result == {"rows": [{"n": 2}, {"n": 1}]}
    wide = run("SELECT repeat('x', 400) FROM generate_series(1, 5)", keys={"max_reply_bytes": 1024})
    assert (len(wide.result["rows"]), wide.is_whole) == (2, False)


@pytest.mark.server
@pytest.mark.parametrize("returning", ["", "RETURNING id"])
def test_a_write_of_too_many_or_too_few_rows_rolls_back(far, run, returning):
    statement = f"INSERT INTO notes (text) SELECT 'a' FROM generate_series(1, {{n}}::int) {returning}"
    three = {"min_rows_affected": 3, "max_rows_affected": 3, "max_rows": 1}
    for count, bounds in ((0, {}), (2, {}), (2, three), (4, three)):
        outcome = run(statement, {"n": count}, **bounds)
        assert (outcome.ending, outcome.result["rows_affected"], far.effects()) == (Ending.REFUSED, 0, [])
    none = run(statement, {"n": 0}, min_rows_affected=0)
    assert (none.ending, none.result) == (Ending.SUCCEEDED, {"rows": [], "rows_affected": 0})
    assert run(statement, {"n": 3}, **three).result["rows_affected"] == 3
    assert far.effects() == ["a"] * 3


KEPT_OR_REFUSED = {
    "date": ({"2027-04-03": "2027-04-03"}, ["03/04/27", "tomorrow", "2027-04-03T23:00:00-03:00", "20270403"]),
    "day": ({"2027-04-03": "2027-04-03"}, ["03/04/27"]),
    "date[]": ({"{2027-04-03,NULL}": ["2027-04-03", None]}, ["{2027-04-03,03/04/27}"]),
    "daterange": ({"[2027-04-03,)": "[2027-04-03,)"}, [["03/04/27", "05/04/27"]]),
    "datemultirange": ({}, ["{[03/04/27,)}"]),
    "timestamp": (
        {"2027-04-03 10:00": "2027-04-03T10:00:00", "2027-04-03T10:00:00.500Z": "2027-04-03T10:00:00.5"},
        ["2027-04-03T10:00:00-03:00", "2027-04-03 10:00 EST", "now", "2027-04-03T10:00:00.1234567"],
    ),
    "timestamptz(0)": (
        {"2027-04-03T10:00:00.000-03:00": "2027-04-03T13:00:00+00:00"},
        ["2027-04-03T10:00:00.6Z", "2027-04-03 10:00 IST"],
    ),
    "time": ({"10:00": "10:00:00"}, ["10:00-03:00", "allballs"]),
    "numeric(10, 2)": ({"1.500": "1.50", 19.99: "19.99"}, [1.005, "1e-3"]),
    "numeric": ({1.005: "1.005"}, []),
    "cents": ({1.5: "1.50"}, [1.005]),
    "integer": ({2.0: 2}, [1.5]),
    "real": ({0.1: 0.1}, [16777217]),
    "money": ({1.5: "$1.50"}, [1.005, "1,5"]),
    "interval": ({"1 day": "P1D"}, []),
}


@pytest.mark.server
def test_a_value_is_stored_as_it_was_approved_or_is_refused(far, run):
    far.query("CREATE DOMAIN day AS date; CREATE DOMAIN cents AS numeric(10, 2)")
    far.query(f"ALTER DATABASE {far.database} SET DateStyle = 'SQL, DMY'")
    far.query(f"ALTER DATABASE {far.database} SET TimeZone = 'Asia/Tokyo'")
    for number, (column, (kept, refused)) in enumerate(KEPT_OR_REFUSED.items()):
        far.query(f"CREATE TABLE t{number} (v {column})")
        statement = f"INSERT INTO t{number} VALUES ({{v}}) RETURNING v"
        for value, stored in kept.items():
            assert run(statement, {"v": value}).result["rows"] == [{"v": stored}], column
        for value in refused:
            outcome = run(statement, {"v": value})
            assert (outcome.ending, "'v'" in outcome.error or column == "integer") == (Ending.REFUSED, True), value
        assert far.query(f"SELECT count(*) FROM t{number}") == [len(kept)]
    assert "Write it as 2030-01-31" in run("SELECT * FROM t0 WHERE v > {v}", {"v": "03/04/27"}).error


@pytest.mark.server
def test_rounding_is_refused_wherever_a_write_assigns_the_value(far, run):
    far.query(
        'CREATE TABLE "Sums" (id int PRIMARY KEY, gone int, "Total" numeric(10, 2)); ALTER TABLE "Sums" DROP gone'
    )
    far.query('INSERT INTO "Sums" VALUES (1, 10)')
    for statement in (
        'UPDATE ONLY public."Sums" AS s SET id = 1, "Total" = s."Total" - {v} WHERE id = 1',
        'WITH a AS (SELECT 1) UPDATE "Sums" SET (id, "Total") = (1, COALESCE({v}, "Total"))',
        'UPDATE "Sums" SET ID = {v}::numeric',
        'INSERT INTO "Sums" VALUES (2, 1), (3, {v})',
        'INSERT INTO "Sums" ("Total", id) SELECT {v}, 2 FROM far',
        'INSERT INTO "Sums" AS s VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET "Total" = {v}',
        'MERGE INTO "Sums" USING far ON false WHEN NOT MATCHED THEN INSERT ("Total", id) VALUES ({v}, 2)',
    ):
        assert "'v' would be rounded" in run(statement, {"v": 1.005}).error, statement
    for value in ('"Total" * {v}', "round({v}, 2)", '1 WHERE "Total" > {v}'):
        assert run(f'UPDATE "Sums" SET "Total" = {value}', {"v": 1.005}).ending is Ending.SUCCEEDED


@pytest.mark.server
@pytest.mark.parametrize("stalls", [False, True])
@pytest.mark.slow
def test_only_a_lost_commit_is_uncertain(far, run, stalls):
    far.proxy.stalls = stalls
    for marker, ending, effects in ((b"INSERT", Ending.NOT_SENT, []), (b"COMMIT", Ending.UNCERTAIN, ["a"])):
        far.proxy.marker = marker
        assert (run(INSERT, seconds=3 if stalls else 20).ending, far.effects()) == (ending, effects)


@pytest.mark.server
@pytest.mark.parametrize("when", ["IMMEDIATE", "DEFERRED"])
def test_deadlocks_and_serialisation_failures_may_be_retried_and_a_violation_may_not(far, run, when):
    far.query(f"""
        CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE USING ERRCODE = NEW.text; END $$;
        CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON notes DEFERRABLE INITIALLY {when}
            FOR EACH ROW EXECUTE FUNCTION fail()""")
    for code, ending in (("40P01", Ending.NOT_SENT), ("40001", Ending.NOT_SENT), ("23505", Ending.REFUSED)):
        outcome = run("INSERT INTO notes (text) VALUES ({code})", {"code": code})
        assert (outcome.ending, outcome.result["error"]["sqlstate"], far.effects()) == (ending, code, [])


@pytest.mark.server
def test_a_notice_is_printed_nowhere(far, run, capfd):
    far.behaviour = "echo"
    assert run("SELECT answer()").ending is Ending.SUCCEEDED
    assert far.credential not in capfd.readouterr().err


@pytest.mark.server
def test_rows_serve_as_facts(far, connect, world, bot, run_out):
    read = {"statement": "SELECT 250.00 AS total WHERE {text} <> ''"}
    world.policy["tools"].append(
        {"name": "order", "connector": "far", "effect": "read", "parameters": TEXT_ARGUMENT, "request": read}
    )
    tool = {
        "facts": {"order": {"tool": "order", "arguments": {"text": "args.text"}}},
        "money": {"amount": "facts.order.rows.0.total", "unit": "major", "currency": "USD"},
        "tiers": [{"currency": "USD", "up_to": "250.00", "outcome": "allow"}],
    }
    connect(far, tool=tool)
    action = run_out(bot.propose("act", {"text": "a"}))
    assert (action["status"], far.effects()) == ("succeeded", ["a"])


@pytest.fixture(scope="module")
def guarded():
    """A server with TLS, where `clerk` needs a password and `holder` a client certificate."""
    server, authority = Postgres().start(), trustme.CA()
    with psycopg.connect(server.url("postgres"), autocommit=True) as connection:
        connection.execute(f"CREATE USER clerk PASSWORD '{CREDENTIAL}'; CREATE USER holder")
    server.stop()
    data = server.folder / "data"
    authority.cert_pem.write_to_path(data / "root.crt")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(data / "server.pem")
    (data / "server.pem").chmod(0o600)
    shutil.chown(data / "server.pem", data.owner())
    (data / "postgresql.auto.conf").write_text(
        "ssl = on\nssl_cert_file = 'server.pem'\nssl_key_file = 'server.pem'\nssl_ca_file = 'root.crt'\n"
    )
    rules = ("host all secondkey all trust", "host all clerk all scram-sha-256", "hostssl all holder all cert")
    (data / "pg_hba.conf").write_text("\n".join(rules))
    yield server.start(), authority
    server.remove()


@pytest.fixture
def sign_in(guarded):
    server, authority = guarded

    def sign_in(password=CREDENTIAL, statement=None, **keys):
        usual = {"port": server.port, "database": "postgres", "authority": authority.cert_pem.bytes().decode()}
        connector, deadline = SqlConnector(**SAMPLE.plain() | usual | keys), time.monotonic() + 20
        if statement:
            return connector.perform(Call({"statement": statement}, {}, "id", deadline, True), password, Scrubber())
        return connector.test(Probe(deadline), password, Scrubber())

    return sign_in


@pytest.mark.server
@pytest.mark.slow
def test_tls_is_verified_and_the_password_is_tried(sign_in, run):
    assert sign_in().result.endswith("over verified TLS.")
    assert "no password" in sign_in(user="secondkey").result
    for keys in ({"authority": None}, {"authority": trustme.CA().cert_pem.bytes().decode()}, {"host": "localhost"}):
        assert sign_in(**keys).is_misconfigured
    assert "could not be verified" in sign_in(authority=None).error
    assert "does not offer TLS" in run(INSERT, keys={"tls": "verified"}).error
    wrong = sign_in("wrong")
    assert (wrong.ending, "authentication failed" in wrong.result["error"]["message"]) == (Ending.REFUSED, True)


@pytest.mark.server
@pytest.mark.slow
def test_the_workers_own_postgres_settings_are_not_used(guarded, sign_in, tmp_path, monkeypatch):
    server, authority = guarded
    holder = authority.issue_cert("holder.example", common_name="holder").private_key_and_cert_chain_pem
    files = {
        "PGPASSFILE": f"*:*:*:*:{CREDENTIAL}",
        "PGSSLCERT": holder.bytes().decode(),
        "PGSSLKEY": holder.bytes().decode(),
        "PGSSLROOTCERT": authority.cert_pem.bytes().decode(),
        "PGSERVICEFILE": f"[own]\npassword={CREDENTIAL}\noptions=-csearch_path=own\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o600)
        monkeypatch.setenv(name, str(tmp_path / name))
    psycopg.connect(host="127.0.0.1", port=server.port, dbname="postgres", user="holder").close()
    variables = {"PGSERVICE": "own", "PGPASSWORD": CREDENTIAL, "PGHOSTADDR": "no address", "PGTZ": "Asia/Tokyo"}
    for name, value in (variables | {"PGSSLMODE": "disable", "PGOPTIONS": "-csearch_path=own"}).items():
        monkeypatch.setenv(name, value)
    endings = [sign_in(**keys).ending for keys in ({"password": ""}, {"user": "holder"}, {"authority": None})]
    assert endings == [Ending.NOT_SENT, Ending.NOT_SENT, Ending.REFUSED]
    settings = sign_in(statement="SELECT current_setting('search_path') AS path, current_setting('TimeZone') AS zone")
    assert settings.result["rows"] == [{"path": '"$user", public', "zone": "UTC"}]
    for host in (str(tmp_path), "@own", "", "127.0.0.1,127.0.0.1"):
        with pytest.raises(ValueError, match="host"):
            sign_in(host=host)
