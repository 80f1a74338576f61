"""What every process needs: start-up, the environment, logs, threads, sessions and middleware."""
