"""A server's roles, with no Discord."""

from bot.features.shop.roles import Role, Roles


class KnownRoles(Roles):
    """Every role exists and can be sold, unless a test says otherwise."""

    def __init__(self):
        self.held, self.changed, self.powerless = set(), {}, set()
        self.made = []
        self.faults = {}
        """By a method's name, what it raises before it acts. Under "given", what `give` raises after."""

    def find(self, _guild_id, role_id):
        return self.changed.get(role_id, Role(role_id, f"role {role_id}"))

    async def has(self, key):
        self.fail("has")
        return key in self.held

    async def could_give(self, key):
        return key.user_id not in self.powerless

    async def give(self, key):
        self.fail("give")
        self.held.add(key)
        self.fail("given")

    async def take(self, key):
        self.fail("take")
        self.held.discard(key)

    async def make_fresh(self, _guild_id, like):
        self.made.append(like + 1_000)
        return self.made[-1]

    async def delete(self, _guild_id, role_id):
        self.made.remove(role_id)

    def fail(self, point):
        if point in self.faults:
            raise self.faults[point]
