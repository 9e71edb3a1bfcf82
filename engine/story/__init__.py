"""How outcomes become scenes: the ledger, the situation tables and the dealer."""
