"""What past actions show about the policy and the reviewers. Nothing here writes."""
