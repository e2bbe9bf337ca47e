"""The designer's tools: deck sheets, simulations, balance reports and printed cards."""
