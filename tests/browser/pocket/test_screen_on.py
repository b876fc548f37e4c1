"""The screen stays on through a party. The league's pages ask through the same module."""

from playwright.sync_api import expect

# As on an iPhone, a page's first lock is granted only during a tap.
WAKE_LOCK = """{
  let isInTap = false;
  addEventListener("click", () => { isInTap = true; setTimeout(() => (isInTap = false)); }, true);
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (!isInTap && !locks.length) throw new DOMException("", "NotAllowedError");
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  };
}"""


def expect_locks(phone, *, held, granted):
    phone.page.wait_for_function("(count) => locks.length >= count", arg=granted)
    released = phone.page.evaluate("locks.map((lock) => lock.released)")
    assert (released.count(False), len(released)) == (held, granted)


def test_one_lock_is_held_from_the_tap_on_start_to_the_goat(new_pocket):
    pocket = new_pocket(script=WAKE_LOCK)
    pocket.tap("200%")
    expect_locks(pocket, held=0, granted=0)
    pocket.start()
    expect_locks(pocket, held=1, granted=1)
    pocket.play(20)
    expect_locks(pocket, held=1, granted=1)
    pocket.play(101)
    expect_locks(pocket, held=0, granted=1)
    pocket.tap("Реванш")
    expect_locks(pocket, held=1, granted=2)


def test_it_is_asked_for_again_after_a_reload_and_after_sleep(new_pocket):
    pocket = new_pocket(script=WAKE_LOCK)
    pocket.start()
    pocket.reload()
    expect_locks(pocket, held=0, granted=0)
    pocket.tap("Оля")
    expect_locks(pocket, held=1, granted=1)
    pocket.page.evaluate("locks[0].release()")
    pocket.set_hidden(True)
    expect_locks(pocket, held=0, granted=1)
    pocket.set_hidden(False)
    expect_locks(pocket, held=1, granted=2)


def test_a_leagues_party_gets_its_lock_at_the_first_tap(new_phone):
    phone = new_phone(host="localhost")
    phone.page.add_init_script(WAKE_LOCK)
    phone.start_party()
    phone.type_round("Оля", "25")
    expect(phone.control("Зберегти")).to_be_visible()
    expect_locks(phone, held=1, granted=1)
