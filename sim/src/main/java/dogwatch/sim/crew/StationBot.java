package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import java.util.List;
import java.util.Optional;

/** How one of the AI crew works a station's panel. A bot keeps no memory, and decides from what the panel shows. */
interface StationBot {
    /** A bot does not start a game if something at the panel will need it within this time. */
    long GAME_MILLIS = 35_000;

    /** The one place that lists each station's bot. */
    static StationBot of(Station station) {
        return switch (station) {
            case ENGINEERING -> new EngineeringBot();
            case SENSORS -> new SensorsBot();
            case LIFE_SUPPORT -> new LifeSupportBot();
            case COMMAND -> new CommandBot();
        };
    }

    /** The next control to work, if any needs it. */
    Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng);

    /** Whether something is under way at the panel, so that the bot should not leave it for a game. */
    boolean neededAtPanel(ShipState ship);

    /** Returns one random use of each control, for the random bot to pick from. */
    List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng);

    /** Returns what the bot says about its command, or empty if it is trivial or the log already reports it. */
    Optional<Message> remark(PanelCommand done);
}
