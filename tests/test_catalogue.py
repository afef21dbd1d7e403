"""Every language has every message, and no other."""

from string import Formatter

import pytest

from tools.catalogue import as_tuple, source_messages, translations


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(params=translations())
def messages(request):
    return [message for message in translations()[request.param] if message.id]


def test_french_is_there():
    assert "fr" in translations()


def test_no_message_is_missing_or_unused(messages):
    translated = {as_tuple(m.id) for m in messages if all(as_tuple(m.string)) and not m.fuzzy}
    assert translated == {as_tuple(message.id) for message in source_messages() if message.id}


def test_translations_use_the_same_values(messages):
    for message in messages:
        for text in as_tuple(message.string):
            assert fields(text) == fields(as_tuple(message.id)[-1]), message.id
