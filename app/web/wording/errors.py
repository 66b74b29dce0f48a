"""Why the table turned a request down, and the HTTP status that says so."""

from app.tables.errors import Problem, TableError
from app.tables.seats.shown_names import isolated
from app.web.language import N_, _

_PROBLEMS = {
    Problem.NO_SUCH_GAME: (
        404,
        N_("There is no game at this address. The link is incomplete, or the game was deleted."),
    ),
    Problem.INVITE_VOID: (404, N_("This invite no longer works. Ask the host for a new one.")),
    Problem.SEAT_LINK_VOID: (
        404,
        N_("This link to a seat no longer works. Anyone at the table can make you a new one."),
    ),
    Problem.SCREEN_LINK_VOID: (
        404,
        N_(
            "This link was revoked or mistyped, or its game was deleted. "
            "To get one that works, a player chooses “Show on a big screen” in the menu."
        ),
    ),
    Problem.TOO_MANY_SCREENS: (
        429,
        N_(
            "A table can be on %(most)s big screens at once. Close one of the others, and this one will take its place."
        ),
    ),
    Problem.NO_SUCH_SEAT: (404, N_("That seat is no longer at the table.")),
    Problem.UNIDENTIFIED: (
        401,
        N_("Nothing shows who you are. A browser must accept this site’s cookie; a script sends a token."),
    ),
    Problem.COOKIE_REFUSED: (
        401,
        N_(
            "This browser did not keep this site’s cookie, which is all that ties you to a seat. "
            "Allow cookies here, and try again."
        ),
    ),
    Problem.COOKIE_NEEDS_HTTPS: (
        401,
        N_(
            "This server is set up for HTTPS, so a browser does not keep its cookie over plain HTTP. "
            "Open %(address)s instead."
        ),
    ),
    Problem.NOT_SEATED: (
        403,
        N_("You have no seat at this table, so you can only watch. A player can give you one."),
    ),
    Problem.NOT_YOUR_TURN: (403, N_("It is %(name)s’s move.")),
    Problem.HOST_ONLY: (403, N_("Only the host can do that, while the host is here.")),
    Problem.REAL_HOST_ONLY: (
        403,
        N_("Only the host can delete a game. Someone who stands in for the host, or has taken their seat, cannot."),
    ),
    Problem.SEAT_IN_USE: (
        403,
        N_("%(name)s is at the table, so only they or the host can hand that seat on."),
    ),
    Problem.STALE_VERSION: (409, N_("The game has moved on, so nothing was done. Look again.")),
    Problem.UNDO_TOO_LATE: (409, N_("Nothing was undone: %(name)s moved first, and that move stands.")),
    Problem.NOT_STARTED: (409, N_("This game has not started yet.")),
    Problem.ALREADY_STARTED: (409, N_("This game has started already.")),
    Problem.NOT_OVER: (409, N_("This game is still on.")),
    Problem.NOT_ABANDONED: (409, N_("Only a game that was abandoned can be taken up again.")),
    Problem.DAMAGED: (
        409,
        N_("This version of Skyline Table cannot replay this game to its end, so it cannot be played on."),
    ),
    Problem.TABLE_FULL: (409, N_("All %(limit)s seats are taken. You can still watch.")),
    Problem.LAST_SEAT: (409, N_("A table needs at least one person.")),
    Problem.LAST_HOLDER: (409, N_("Nobody else plays %(name)s’s seat. Hand it on by a link first.")),
    Problem.PLAYER_COUNT: (422, N_("A game takes 1 to %(limit)s players, not %(count)s.")),
    Problem.NAME_MISSING: (422, N_("A name cannot be empty.")),
    Problem.NAME_TAKEN: (422, N_("Someone at this table is called %(name)s already. Choose another name.")),
    Problem.NAME_TOO_LONG: (422, N_("A name has at most %(limit)s characters; this one has %(length)s.")),
    Problem.DEAL_TOO_LONG: (422, N_("A deal has at most %(limit)s characters; this one has %(length)s.")),
    Problem.MESSAGE_MISSING: (422, N_("The message is empty.")),
    Problem.MESSAGE_TOO_LONG: (
        422,
        N_("A message has at most %(limit)s characters; this one has %(length)s."),
    ),
    Problem.UNPRINTABLE: (422, N_("The text holds a control character, which cannot be shown.")),
    Problem.UNKNOWN_SCENARIO: (
        422,
        N_("There is no scenario “%(scenario)s”. This server offers: %(known)s."),
    ),
    Problem.UNKNOWN_COMMISSION: (422, N_("There is no commission “%(name)s”. There are: %(known)s.")),
    Problem.NO_COMMISSIONS: (422, N_("This game’s pack has no commissions, so it cannot play “%(name)s”.")),
    Problem.COMMISSION_IS_FIXED: (422, N_("A commission fixes the set-up, so it leaves no choice of “%(option)s”.")),
    Problem.SCENARIO_IS_FIXED: (422, N_("This scenario leaves no choice of %(option)s.")),
    Problem.UNKNOWN_SPECIALS: (422, N_("There are no specials called “%(name)s”. There are: %(known)s.")),
    Problem.UNKNOWN_MODULE: (422, N_("There is no module called “%(name)s”. There are: %(known)s.")),
    Problem.NO_MODULES: (422, N_("This game’s pack has no Big Tiles.")),
    Problem.UNKNOWN_LAND: (422, N_("There is no land called “%(name)s”. There are: %(known)s.")),
    Problem.LAND_NEEDS_LARGER_BOARDS: (
        422,
        N_("New land needs boards of at least %(least)s×%(least)s cells, and this pack’s are %(size)s×%(size)s."),
    ),
    Problem.LAND_NEEDS_SMALLER_TILES: (
        422,
        N_("New land needs two zone tiles that fit on half of a %(size)s×%(size)s board, and this pack’s do not."),
    ),
    Problem.LAND_NEEDS_MORE_CARDS: (
        422,
        N_("New land of this size needs %(needed)s construction cards, and this pack has %(found)s."),
    ),
    Problem.DEAL_IS_FIXED: (409, N_("The land follows from the deal, and this table’s deal was chosen.")),
    Problem.BOARD_COUNT: (422, N_("This scenario takes %(allowed)s boards, not %(count)s.")),
    Problem.UNKNOWN_BOARD: (422, N_("There is no board “%(board)s” to lay out. There are: %(known)s.")),
    Problem.BOARD_TWICE: (422, N_("Board %(board)s is laid out twice.")),
    Problem.BOARDS_OVERLAP: (422, N_("Boards %(board)s and %(other)s lie in the same place.")),
    Problem.BOARD_APART: (422, N_("Board %(board)s is cut off from board %(other)s. All must join, edge to edge.")),
    Problem.EDGES_DIFFER: (
        422,
        N_(
            "Water on the %(side)s edge of board %(board)s meets land of board %(other)s. Edges must meet land to "
            "land and water to water."
        ),
    ),
    Problem.TOO_MANY_BOTS: (422, N_("A table has %(limit)s seats, and the names and bots come to %(count)s.")),
    Problem.WRONG_MONEY: (422, N_("A game starts with 12, 10 or 8 money, not %(money)s.")),
    Problem.UNKNOWN_LEVEL: (422, N_("There is no level %(level)s. This game’s pack has the levels 0 to %(highest)s.")),
    Problem.NO_LEVELS: (422, N_("This game’s pack has no levels, so it cannot be played at level %(level)s.")),
    Problem.NOTHING_TO_UNDO: (422, N_("There is no move to undo.")),
    Problem.UNDO_NOT_YOURS: (
        403,
        N_("The last move was %(name)s’s, and only they can undo it. You can ask the table to rewind."),
    ),
    Problem.UNDO_AFTER_REVEAL: (
        422,
        N_("The last move revealed a card or a board, so it cannot simply be undone. You can ask the table to rewind."),
    ),
    Problem.NO_SUCH_MOMENT: (422, N_("The game cannot go back to that move.")),
    Problem.VOTE_RUNNING: (409, N_("The table is voting on something else. Answer that first.")),
    Problem.VOTE_OVER: (409, N_("That vote was over already, so your answer was not counted.")),
    Problem.NO_VOICE: (403, N_("You got your seat after the vote opened, so you cannot agree for that seat.")),
    Problem.NOT_YOUR_REQUEST: (403, N_("Only the player who asked can go on without an answer.")),
    Problem.STILL_ASKED_OVER_DAYS: (
        409,
        N_(
            "%(name)s can still answer. You can go on only after the time that the vote names,"
            " and only without those who are not online."
        ),
    ),
    Problem.HOST_ONLY_OVER_DAYS: (403, N_("This game is played over days, so only the host can do that.")),
    Problem.SEAT_KEPT_OVER_DAYS: (
        403,
        N_(
            "This game is played over days. Until it has waited a day for %(name)s,"
            " only they or the host can hand that seat on."
        ),
    ),
    Problem.PACE_IS_HOSTS: (403, N_("Only the host can choose whether the game is played over days.")),
    Problem.STILL_ASKED: (
        409,
        N_("%(name)s can still answer. You can go on only after a minute, and only without those who are not online."),
    ),
    Problem.HINTS_OFF: (403, N_("This table has switched hints off.")),
    Problem.NO_ADVICE: (503, N_("The planner did not answer in time. Try again.")),
    Problem.BOTS_MOVE: (403, N_("A bot plays %(name)s’s seat. Pause the bots to move for it.")),
    Problem.CHALLENGE_VOID: (404, N_("There is no challenge at this address. Check that the link is complete.")),
    Problem.NO_SUCH_PACK: (404, N_("You no longer have that pack. Upload it again.")),
    Problem.NO_SUCH_DRAFT: (
        404,
        N_(
            "There is no draft at this address. It was deleted, or it belongs to someone who is in none of your groups."
        ),
    ),
    Problem.DRAFT_NOT_YOURS: (403, N_("Only its own player can change a draft. Make a copy, and change that.")),
    Problem.DRAFT_CHANGED: (
        409,
        N_("The draft has changed since you opened it here, so nothing was done. Open it afresh, and try again."),
    ),
    Problem.DRAFT_UNPLAYABLE: (
        409,
        N_("This draft has faults. It can be played once they are mended in the workshop."),
    ),
    Problem.TOO_MANY_DRAFTS: (
        409,
        N_("You can have at most %(limit)s drafts. Delete one first, perhaps after downloading it."),
    ),
    Problem.NO_SUCH_ITEM: (404, N_("That is no longer in the draft.")),
    Problem.NO_SUCH_STEP: (409, N_("The draft has no further step to undo or redo.")),
    Problem.SCENARIO_GONE: (409, N_("The draft no longer has that scenario. Choose another.")),
    Problem.BATCH_RUNNING: (409, N_("Your batch was not started, because this server plays one batch at a time.")),
    Problem.OWN_BATCH_RUNNING: (409, N_("A batch of yours is still running. Stop it before you start another.")),
    Problem.PREVIEW_GONE: (
        409,
        N_("That preview is out of date. Upload the spreadsheet again to see what it would change now."),
    ),
    Problem.FILE_TOO_SLOW: (422, N_("The file could not be checked within %(limit)s seconds, so it is not used.")),
    Problem.GAME_TOO_LONG: (
        409,
        N_(
            "A game holds at most %(moves)s moves, and %(lines)s with those taken back. This one can only be abandoned."
        ),
    ),
    Problem.TOO_MANY_HOLDERS: (
        409,
        N_("At most %(limit)s players can hold a seat. Take it back first, which removes the others."),
    ),
    Problem.TOO_MANY_DEVICES: (409, N_("You can have at most %(limit)s devices. Remove one first.")),
    Problem.DEVICE_LINK_VOID: (
        404,
        N_(
            "A link that adds a device works once, for ten minutes. "
            "Make a new one on your other device, under “You and your devices”."
        ),
    ),
    Problem.DEVICE_HAS_CHANGED: (
        409,
        N_("Something has changed on this device, so nothing was done. Read what would happen now, and confirm again."),
    ),
    Problem.DEVICE_REMOVED: (
        401,
        N_("This device was removed from its player, so nothing was done. It now starts afresh."),
    ),
    Problem.UNKNOWN_COLOUR: (422, N_("Choose one of the colours that are offered.")),
    Problem.NOT_A_LINK: (
        422,
        N_("That is no link to a device, a game, a seat or a group. Copy the whole link, and paste it again."),
    ),
    Problem.FOREIGN_LINK: (
        422,
        N_("That link leads to %(host)s. Only links of this server, %(ours)s, are opened here."),
    ),
    Problem.NO_SUCH_GROUP: (
        404,
        N_(
            "There is no group of yours at this address. To join one, open its link. "
            "If you are a member on another device, add this device from your own page there."
        ),
    ),
    Problem.GROUP_LINK_VOID: (
        404,
        N_("This link to a group no longer works, or is incomplete. Ask a member for the current one."),
    ),
    Problem.NO_SUCH_MEMBER: (409, N_("That player is no longer in the group.")),
    Problem.FOUNDER_ONLY: (403, N_("Only the group’s founder can do that.")),
    Problem.GROUP_FULL: (409, N_("A group has at most %(limit)s members, and this one is full.")),
    Problem.TOO_MANY_GROUPS: (409, N_("You can be in at most %(limit)s groups. Leave one first.")),
    Problem.TOO_MANY_GROUP_GAMES: (
        409,
        N_("A group can have %(limit)s games on at once. Finish, abandon or delete one first."),
    ),
    Problem.PASSWORD_NEEDED: (
        401,
        N_("Making a game or uploading a file needs this server’s password. Joining a friend’s game does not."),
    ),
    Problem.WRONG_PASSWORD: (401, N_("That is not this server’s password.")),
    Problem.OPERATOR_ONLY: (401, N_("Only the operator can do that. Run “skyline operator link” on the server.")),
    Problem.OPERATOR_LINK_VOID: (404, N_("A link works once, and for ten minutes.")),
    Problem.DOWNLOAD_RUNNING: (409, N_("A backup is being downloaded already. Try again when that has ended.")),
    Problem.NO_BACKUP: (503, N_("No backup could be made. %(reason)s")),
    Problem.TOO_FAST: (429, N_("Too many of these requests have come from your address. Try again in %(seconds)s s.")),
    Problem.NO_WEBHOOK: (409, N_("This server has no webhook. Set SKYLINE_WEBHOOK_URL, and start it again.")),
    Problem.NOT_SUBSCRIBED: (
        409,
        N_("This device’s subscription to alerts has ended. Switch alerts off and on again."),
    ),
    Problem.UNKNOWN_PUSH_SERVICE: (
        422,
        N_("This browser’s push service is unknown here. The server knows those of Chrome, Edge, Firefox and Safari."),
    ),
    Problem.BAD_PUSH_KEYS: (422, N_("This browser sent keys with which no alert can be encrypted.")),
    Problem.TOO_MANY_SUBSCRIPTIONS: (507, N_("This server sends alerts to %(most)s devices, and can take no more.")),
    Problem.SERVER_FULL: (507, N_("This server holds all that its host allows. Games that are under way go on.")),
    Problem.DISK_FULL: (503, N_("The server’s disk is full, so nothing was changed. Every earlier move is safe.")),
    Problem.DATABASE_LOCKED: (503, N_("Another program has locked the server’s database, so nothing was changed.")),
    Problem.DATABASE_DAMAGED: (503, N_("The server’s database is damaged. Its host can restore it from a backup.")),
    Problem.NOT_SAVED: (
        503,
        N_("The server cannot use its database just now, so nothing was changed. Its log says why."),
    ),
}

_SIDES = {"north": N_("top"), "east": N_("right"), "south": N_("bottom"), "west": N_("left")}
_OPTIONS = {"boards": N_("boards"), "layout": N_("layout"), "specials": N_("special cards")}


def status_of(error: TableError) -> int:
    return _PROBLEMS[error.code][0]


def who_deleted(city: str, host_name: str | None) -> str:
    if host_name:
        return _("%(name)s has deleted the game %(city)s.") % {"name": host_name, "city": isolated(city)}
    return _("The server’s operator has deleted the game %(city)s.") % {"city": isolated(city)}


def what_is_wrong(error: TableError) -> str:
    if "deleted" in error.figures:
        return who_deleted(str(error.figures["deleted"]), str(error.figures["by"]))
    figures = {name: isolated(str(value)) for name, value in error.figures.items()}
    if error.code is Problem.EDGES_DIFFER:
        figures["side"] = _(_SIDES.get(figures["side"], "?"))
    if error.code is Problem.SCENARIO_IS_FIXED:
        figures["option"] = _(_OPTIONS.get(figures["option"], "?"))
    return _(_PROBLEMS[error.code][1]) % figures
