package dogwatch.sim.games.coolant;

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

/** Coolant Balancing: share one pump between two loops to hold the reactor in its green band. */
public final class CoolantGame extends BuiltInGame<CoolantOptions, CoolantAction, CoolantView> {
    private static final int RULES_VERSION = 2;
    private static final MiniGameDefinition DEFINITION = new MiniGameDefinition(
            "coolant_balance",
            "Coolant Balancing",
            "Maintain reactor temperature by balancing coolant flow",
            Venue.ENGINEERING,
            new MiniGameDefinition.DifficultyParams(60, -8, "Surge frequency, narrower safe zone"),
            new MiniGameDefinition.Outcomes(
                    "Temperature stabilized", "Temperature controlled but elevated", "Thermal spike, engine strain"));

    public CoolantGame() {
        super(GameInfo.stationGame(DEFINITION, RULES_VERSION), CoolantOptions.class, CoolantAction.class);
    }

    @Override
    public CoolantOptions options(int difficulty) {
        return CoolantOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.REACTOR, Repair.POWER_GRID, Repair.COOLANT, Repair.ENGINES);
    }

    @Override
    public Play<CoolantAction, CoolantView> start(Setup<CoolantOptions> setup, Rng rng) {
        return new CoolantPlay(setup, rng);
    }

    @Override
    public Bot<CoolantView, CoolantAction> bot(Skill skill, Rng rng) {
        if (skill != Skill.RANDOM) {
            return new CoolantBot(skill.profile(), rng);
        }
        Scribble scribble = new Scribble(skill.profile(), rng);
        return view -> {
            Vec point = scribble.next();
            return List.of(new CoolantAction.SetValves(point.x(), point.y()));
        };
    }

    @Override
    public List<CoolantAction> illegalActions(CoolantView view) {
        Valves levers = view.levers();
        return List.of(
                new CoolantAction.SetValves(-1, levers.secondary()),
                new CoolantAction.SetValves(2, levers.secondary()),
                new CoolantAction.SetValves(Double.NaN, levers.secondary()),
                new CoolantAction.SetValves(levers.primary(), -1),
                new CoolantAction.SetValves(levers.primary(), 2),
                new CoolantAction.SetValves(levers.primary(), Double.NaN));
    }
}
