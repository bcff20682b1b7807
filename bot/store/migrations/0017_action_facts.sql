-- An admin action's detail was English, and becomes its facts, as JSON.
-- Where the English cannot be taken apart, it is kept whole as the fact "text".
UPDATE admin_actions SET detail = CASE
    WHEN kind IN ('set', 'give', 'take') THEN '{"was": ' || replace(substr(detail, 5), ',', '') || '}'
    WHEN kind = 'season' THEN '{"season": ' || detail || '}'
    WHEN kind = 'undo' THEN '{"of": "' || detail || '"}'
    WHEN kind = 'gifts back' THEN '{"undo": ' || detail || '}'
    ELSE '{"code": "action_in_words", "text": "'
        || CASE kind
            WHEN 'close' THEN 'closed the tables in '
            WHEN 'settings' THEN 'changed '
            WHEN 'payout' THEN 'changed the payout of '
            ELSE ''
        END
        || replace(replace(detail, '\', '\\'), '"', '\"') || '"}'
END
WHERE detail <> '';
