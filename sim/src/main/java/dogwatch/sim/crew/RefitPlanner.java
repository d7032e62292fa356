package dogwatch.sim.crew;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import java.util.List;

/**
 * When one of the AI crew uses the refits of their station. Each method lists its wishes with the best first, and the
 * first that the ship allows is carried out.
 */
interface RefitPlanner {
    /** The pace of pressing at which a bot thinks of its refits on every move. A slower one often overlooks them. */
    double ATTENTIVE_PRESSES = 7;

    static RefitPlanner of(Station station, BotView view, SkillProfile profile) {
        return switch (station) {
            case ENGINEERING -> new EngineeringRefits(view);
            case SENSORS -> new SensorsRefits(view, profile);
            case LIFE_SUPPORT -> new LifeSupportRefits(view);
            case COMMAND -> new CommandRefits(view);
        };
    }

    static boolean remembers(SkillProfile profile, Rng rng) {
        double share = Math.min(1, profile.pressesPerSecond() / ATTENTIVE_PRESSES);
        return rng.chance(share * share);
    }

    /** Whether charges are kept for need. They are in the first half of a lone player's watch, who may want them. */
    static boolean savesCharges(ShipState ship) {
        return ship.players() == 1 && secondsLeft(ship) > ShipTime.exactSeconds(ship.now());
    }

    /** Leaves out the wishes that would spend a charge which is being saved. */
    static List<PanelCommand> sparing(ShipState ship, List<PanelCommand> wishes) {
        return Lists.without(
                wishes,
                wish -> savesCharges(ship)
                        && wish instanceof RefitCommand.UseRefit use
                        && RefitTerms.of(use.refit()).limited());
    }

    /** Returns the uses that meet a danger or an order. They come before the panel's other controls. */
    List<PanelCommand> urgent();

    /** Returns the uses that can wait for a quiet moment. At a player's panel, they are left to the player. */
    List<PanelCommand> optional();

    /** Whether a refit will soon be needed, so that the bot should not leave the panel for a game. */
    default boolean neededSoon() {
        return false;
    }

    static double secondsLeft(ShipState ship) {
        return ship.scenario().duration() - ShipTime.exactSeconds(ship.now());
    }

    /** Whether a hit that the station knows of is due within that many seconds. */
    static boolean hitsWithin(ShipState ship, Contact threat, double seconds) {
        Strike strike = threat.strike();
        return strike != null && strike.at() - ship.now() <= ShipTime.millis(seconds);
    }
}
