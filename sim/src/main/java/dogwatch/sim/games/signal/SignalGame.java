package dogwatch.sim.games.signal;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Scribble;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.BuiltInGame;
import java.util.List;

/** Signal Tuning: hold two dials on three drifting carriers in turn, to decode a message. */
public final class SignalGame extends BuiltInGame<SignalOptions, SignalAction, SignalView> {
    private static final int RULES_VERSION = 1;
    private static final MiniGameDefinition DEFINITION = new MiniGameDefinition(
            "signal_tuning",
            "Signal Tuning",
            "Align frequency and phase to lock onto signal",
            Venue.SENSORS,
            new MiniGameDefinition.DifficultyParams(40, -4, "Signal drift speed, noise intensity"),
            new MiniGameDefinition.Outcomes(
                    "Signal locked, full clarity",
                    "Signal acquired, degraded quality",
                    "Lock lost, contact confidence dropped"));

    public SignalGame() {
        super(GameInfo.stationGame(DEFINITION, RULES_VERSION), SignalOptions.class, SignalAction.class);
    }

    @Override
    public SignalOptions options(int difficulty) {
        return SignalOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.REACTOR, Repair.SHIELDS, Repair.SENSORS, Repair.COMMS, Repair.JAMMER, Repair.COMPUTER);
    }

    @Override
    public Play<SignalAction, SignalView> start(Setup<SignalOptions> setup, Rng rng) {
        return new SignalPlay(setup, rng);
    }

    @Override
    public Bot<SignalView, SignalAction> bot(Skill skill, Rng rng) {
        if (skill != Skill.RANDOM) {
            return new SignalBot(skill.profile(), rng);
        }
        Scribble scribble = new Scribble(skill.profile(), rng);
        return view -> {
            Vec point = scribble.next();
            return List.of(new SignalAction.Tune(point.x() * DialPair.MAX_FREQUENCY, point.y() * DialPair.FULL_TURN));
        };
    }

    @Override
    public List<SignalAction> illegalActions(SignalView view) {
        DialPair knobs = view.knobs();
        return List.of(
                new SignalAction.Tune(-1, knobs.phase()),
                new SignalAction.Tune(DialPair.MAX_FREQUENCY + 1, knobs.phase()),
                new SignalAction.Tune(Double.NaN, knobs.phase()),
                new SignalAction.Tune(knobs.frequency(), -1),
                new SignalAction.Tune(knobs.frequency(), DialPair.FULL_TURN + 1),
                new SignalAction.Tune(knobs.frequency(), Double.NaN));
    }
}
