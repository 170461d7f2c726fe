"""The typesetting that all sections share: fonts, colours, text, tables, cards and pages."""
