"""`secondkey demo`: a sample shop, a scripted agent, and the real server between them."""
