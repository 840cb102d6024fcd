"""Print-and-play kits from a spreadsheet, played to the end before they are printed."""
