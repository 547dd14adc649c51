"""A deck from a spreadsheet's CSV: a row for each card, under a row of headings."""
