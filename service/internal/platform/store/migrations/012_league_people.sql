-- A scoreboard's managers are stored as every list of people is. Inside a JSON string, these quotes would be escaped.
UPDATE scoreboards SET settings = replace(settings, ',"avatar":"', ',"key":"');

-- A deed marks the place of its subject's name, which used to follow it.
UPDATE changes SET deed = deed || ' {name}' WHERE subject_name <> '';
