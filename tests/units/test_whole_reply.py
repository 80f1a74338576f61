from secondkey.base.threads import call_wsgi


def test_the_reply_to_a_head_request_does_not_claim_an_empty_body():
    def static_file(environ, start_response):
        start_response("200 OK", [("Content-Length", "5")])
        return [b"" if environ["REQUEST_METHOD"] == "HEAD" else b"hello"]

    def headers(method):
        scope = {"method": method, "path": "/", "query_string": b"", "http_version": "1.1", "headers": []}
        return call_wsgi(static_file, scope, b"").messages()[0]["headers"]

    assert (headers("GET"), headers("HEAD")) == ([(b"content-length", b"5")], [])
