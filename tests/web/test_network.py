"""Addresses in codes, letting phones back in, and a proxy in front. Nothing here connects."""

import re

import ifaddr
import pytest

from referee.hosting.adapters import lan_addresses
from referee.storage import keys
from tests.support.underway import started
from tests.support.visitor import Visitor, app_for, words_of

GUID = "{5F1C2A0E-7C1B-4E57-9D41-0A6B3C8E2F11}"
WI_FI, WIRED = ("wlan0", "wlan0", "10.0.0.7"), ("eth0", "eth0", "192.168.1.5")


@pytest.fixture
def adapters(monkeypatch):
    def install(*found):
        made = [ifaddr.Adapter(name, nice, [ifaddr.IP(ip, 24, nice)]) for name, nice, ip in found]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: made)

    install(WI_FI, WIRED)
    return install


@pytest.mark.parametrize(
    "virtual",
    [
        (GUID, "VirtualBox Host-Only Ethernet Adapter", "192.168.99.1"),
        (GUID, "Ethernet 2", "192.168.56.1"),
        (GUID, "Hyper-V Virtual Ethernet Adapter", "172.17.0.1"),
        (GUID, "vEthernet (WSL)", "192.168.80.1"),
        (GUID, "Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        ("bridge100", "bridge100", "192.168.64.1"),
        ("tailscale0", "tailscale0", "100.101.1.2"),
        ("docker0", "docker0", "172.17.0.1"),
    ],
)
def test_a_virtual_adapter_comes_last(adapters, virtual):
    adapters(virtual, (GUID, "Realtek PCIe GbE", "172.20.10.2"), ("lo", "lo", "127.0.0.1"))
    assert lan_addresses() == ["172.20.10.2", virtual[2]]


class Host(Visitor):
    """The member at the computer, with a game whose seats are waiting."""

    def __init__(self, db):
        super().__init__(app_for(db, lan=True))
        self.path, _ = started(db)
        self.get(f"/join?key={keys.secret(db, keys.HOUSE_KEY)}")
        self.send(f"{self.path}/seats", {"action": "own_phones"})

    def hosts_in_codes(self):
        pages = (self.get(f"{self.path}/{page}").text for page in ("seats", "phones"))
        return set(re.findall(r'value="http://([\d.]+):5350/', "".join(pages)))

    def visit(self, host, source, key):
        way = {"headers": {"Host": f"{host}:5350"}, "environ_base": {"REMOTE_ADDR": source}}
        self.client.get(f"/join?key={key}", **way)
        self.client.get("/", **way)


def test_every_code_uses_the_address_that_a_phone_has_come_by(db, adapters):
    host = Host(db)
    key = keys.secret(db, keys.HOUSE_KEY)
    host.visit("192.168.1.5", "192.168.1.99", "no link")
    host.visit("192.168.1.5", "192.168.1.5", key)
    assert host.hosts_in_codes() == {"10.0.0.7"}
    host.visit("192.168.1.5", "192.168.1.23", key)
    assert host.hosts_in_codes() == {"192.168.1.5"}
    adapters(WI_FI)
    assert host.hosts_in_codes() == {"10.0.0.7"}


def test_another_address_can_be_tried_from_the_seats_and_holds_for_every_code(db, adapters):
    host = Host(db)
    host.visit("10.0.0.7", "10.0.0.8", keys.secret(db, keys.HOUSE_KEY))
    seats = host.get(f"{host.path}/seats").text
    host.get(re.search(r'href="([^"]+)">Try http://192.168.1.5', seats)[1])
    assert host.hosts_in_codes() == {"192.168.1.5"}
    assert "other.test" not in host.get(
        f"{host.path}/seats?address=http://other.test"
    ).text.replace("address=http://other.test", "")


def test_the_first_everyone_has_a_phone_ends_on_the_seats_codes(db, visitor, adapters):
    path, _ = started(db)
    assert "/seat?key=" not in words_of(visitor.send(f"{path}/seats", {"action": "own_phones"}))
    response = visitor.send("/phones", page=f"{path}/seats")
    assert response.request.path == f"{path}/seats"
    assert response.text.count(f'value="http://10.0.0.7:5350{path}/seat?key=') == 4
    assert "Back to the seats" in visitor.read(f"{path}/phones")


@pytest.mark.parametrize("answer", ["let_in", "keep_out"])
def test_after_a_restart_the_hosts_screens_say_that_phones_are_shut_out(
    db, visitor, adapters, answer
):
    path, _ = started(db)
    assert "shut out" not in visitor.read(path)
    visitor.send("/phones", {"action": "let_in"})
    app = app_for(db)
    assert Visitor(app).get(f"{path}/pulse").text != visitor.get(f"{path}/pulse").text
    host, pages = Visitor(app), [path + page for page in ("", "/sheet", "/board", "/table")]
    assert all("Phones are shut out" in host.read(page) for page in pages)
    response = host.send("/phones", {"action": answer}, page=path)
    assert (response.request.path, "shut out" in response.text) == (path, False)
    assert Visitor(app).get(path).status_code == (403 if answer == "let_in" else 200)


def test_behind_https_nothing_leads_to_http_and_error_pages_have_hsts(db):
    visitor, (path, _) = Visitor(app_for(db, public_url="https://table.test")), started(db)
    refused = visitor.get("/")
    visitor.get(f"/join?key={keys.secret(db, keys.HOUSE_KEY)}")
    doubled = visitor.client.get(f"{path}//sheet?hand=1")
    assert (doubled.status_code, doubled.location) == (308, f"{path}/sheet?hand=1")
    for response in (refused, doubled, visitor.get("/nothing")):
        assert response.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert "Strict-Transport-Security" not in Visitor(app_for(db)).get("/").headers


def test_a_cookie_from_before_names_had_ports_still_lets_a_member_in(db):
    app = app_for(db, lan=True)
    app.extensions["network"].port = 8000
    member = Visitor(app)
    member.client.set_cookie("referee_house", keys.secret(db, keys.HOUSE_KEY))
    assert member.get("/").status_code == 200
