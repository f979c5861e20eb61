DATE_FORMAT = "j F Y"
# These separators are the ones that Unicode's CLDR gives for Arabic with the digits 0 to 9.
DECIMAL_SEPARATOR = "."
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3
