"""pnp's speed, memory and file sizes beside other tools and its own targets."""
