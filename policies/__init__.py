"""What agents may do: the policy, its versions, its file, and the engine that applies it."""
