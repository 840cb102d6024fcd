"""Finished art -> the game.yaml that prints it.

`files` lists the pictures and PDFs. `names`, `back_files` and `count_lists` say what each is for. `sheet_cards` finds
the cards on pages and scans. `cards` joins these, and `decks` writes the result as keys.
"""
