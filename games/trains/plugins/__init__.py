"""Users' strategies. Each runs in a process of its own, or in the sandbox, and never in ours."""
