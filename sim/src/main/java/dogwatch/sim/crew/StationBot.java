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
    /** Nobody opens a game when something at the panel will need them within this time. */
    long GAME_MILLIS = 35_000;

    /** The one place that lists each station's bot. */
    static StationBot of(Station station) {
        return switch (station) {
            case ENGINEERING -> new EngineeringBot();
            case SENSORS -> new SensorsBot();
            case LIFE_SUPPORT -> new LifeSupportBot();
        };
    }

    /** The next control to work, if any needs it. */
    Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng);

    /** Whether something is under way at the panel, so that the bot should not leave it for a game. */
    boolean neededAtPanel(ShipState ship);

    /** One use of each control, for the bot that mashes them. */
    List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng);

    /** What the bot says about a command that it has given. It is empty for what the log tells anyway, and for trifles. */
    Optional<Message> remark(PanelCommand done);
}
