package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.PlayerNames;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.ship.model.ShipState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which name a caller may use, so that no two players on a ship can be taken for each other. */
final class PlayerRegister {
    private final ConnectedConsoles consoles;
    private final ActiveTokens tokens;

    PlayerRegister(ConnectedConsoles consoles, ActiveTokens tokens) {
        this.consoles = consoles;
        this.tokens = tokens;
    }

    /** Accepts a new token's name. The very same name may join again, as scripts do, unless a console has it. */
    synchronized void admit(Caller joining, boolean console) {
        consoles.refuseIfTaken(joining.player(), joining.id());
        // The host's own console comes first, and a name that is stored with the watch must not lock it out.
        boolean hostsConsole = console && joining.master() && tokens.all().isEmpty();
        if (!hostsConsole) {
            refuseLookAlike(joining.player());
        }
        tokens.note(joining);
    }

    /** Accepts a console's new name or role in place of its old one. */
    synchronized void readmit(Caller before, Caller after) {
        tokens.forget(before);
        if (before.player().equals(after.player())) {
            tokens.note(after);
        } else {
            admit(after, true);
        }
    }

    /** Notes a request. A crew token may not act under a name that a console has since connected with. */
    void note(Caller caller, boolean acting) {
        if (acting && !caller.master() && consoles.heldByAnother(caller.player(), caller.id())) {
            throw ApiError.forbidden(ErrorText.say("player_register.name_of_console", caller.player()));
        }
        tokens.note(caller);
    }

    /** Returns the name that a request acts under. Only a game master may ask for another player's. */
    String actingName(Caller caller, @Nullable String asked) {
        if (asked == null || asked.equals(caller.player())) {
            return caller.player();
        } else if (caller.master()) {
            return named(asked);
        }
        String wanted = clean(asked);
        if (!wanted.equals(caller.player())) {
            throw ApiError.forbidden(ErrorText.say("caller.token_cannot_act", caller.player(), wanted));
        }
        return wanted;
    }

    /** Returns the player whom a game master names. A name already in use is accepted without being validated again. */
    String named(String asked) {
        if (namesInUse().contains(asked)) {
            return asked;
        }
        String name = clean(asked);
        refuseLookAlike(name);
        return name;
    }

    static String clean(String typed) {
        return ApiRequest.reading(() -> PlayerNames.clean(typed));
    }

    private void refuseLookAlike(String name) {
        List<String> inUse = namesInUse();
        if (inUse.contains(name)) {
            return;
        }
        for (String other : inUse) {
            // A stored watch can hold the same player's name as it was before it was repaired.
            if (PlayerNames.alike(name, other) && !PlayerNames.repair(other).equals(Optional.of(name))) {
                throw new ApiError(ApiError.CONFLICT, ErrorText.say("player_register.look_alike", name, other));
            }
        }
    }

    private List<String> namesInUse() {
        List<String> names = new ArrayList<>(consoles.names());
        tokens.all().forEach(caller -> names.add(caller.player()));
        ShipState ship = consoles.ship().state();
        if (ship.running()) {
            names.addAll(ConnectedConsoles.stationHolders(ship));
            ship.openTasks().stream()
                    .filter(CrewRights::takenByPlayer)
                    .forEach(task -> names.add(String.valueOf(task.claimedBy())));
        }
        return names;
    }
}
