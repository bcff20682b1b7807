"""Discord's part in the web felt: handing out links, and vouching for whoever comes."""
