package dogwatch.sim.crew;

import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.deck.DeckCommand;
import dogwatch.sim.ship.power.PowerCommand;
import dogwatch.sim.ship.scope.ScopeCommand;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the AI crew say as they work, so that a player knows what has changed and who changed it. */
final class Remarks {
    private Remarks() {}

    /** Empty for what the log tells anyway, and for what is too small to mention. */
    static Optional<String> on(Draft ship, PanelCommand done) {
        return Optional.ofNullable(words(ship, done));
    }

    private static @Nullable String words(Draft ship, PanelCommand done) {
        if (done instanceof PowerCommand.SetPower set) {
            return ship.say("said.power", ship.name(set.system()), set.percent());
        } else if (done instanceof PowerCommand.SetCoolant set) {
            return ship.say("said.coolant", ship.name(set.system()), set.units());
        } else if (done instanceof PowerCommand.SetBreaker set) {
            return ship.say("said.breaker." + set.open(), ship.name(set.system()));
        } else if (done instanceof ScopeCommand.SetActive set) {
            return ship.say("said.active." + set.active());
        } else if (done instanceof ScopeCommand.Tune tune) {
            return ship.say("said.tune", tune.frequency());
        } else if (done instanceof DeckCommand.SetDoor set) {
            return ship.say("said.door." + set.open(), ship.name(set.door().one()));
        } else if (done instanceof DeckCommand.SetVent set) {
            return ship.say("said.vent." + set.open(), ship.name(set.room()));
        } else if (done instanceof DeckCommand.SetScrubber set) {
            return ship.say("said.scrubber." + set.on(), ship.name(set.room()));
        } else if (done instanceof DeckCommand.Suppress foam) {
            return ship.say("said.foam", ship.name(foam.room()));
        } else if (done instanceof DeckCommand.MoveCrew move) {
            return ship.say("said.move", move.name(), ship.name(move.room()));
        }
        return null;
    }
}
