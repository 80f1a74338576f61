"""What past actions say about the policy and about those who review. Nothing here writes."""
