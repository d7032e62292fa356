package dogwatch.sim.games.gas;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import java.util.ArrayList;
import java.util.List;

/** Gas Mix, a life support game: find the measures that add up to breathable air, and a safe order for them. */
public final class GasGame extends BuiltInGame<GasOptions, GasAction, GasView> {

    public GasGame() {
        super(
                GameInfo.stationGame(
                        new MiniGameDefinition(
                                "gas_mix",
                                "Gas Mix",
                                "Meter gases through tanks and valves to make breathable air",
                                Venue.LIFE_SUPPORT,
                                new MiniGameDefinition.DifficultyParams(
                                        60, -4, "Fuel, layered bottles, a second tank, more pipes"),
                                new MiniGameDefinition.Outcomes(
                                        "The mix is exact",
                                        "The mix is usable, but a little off",
                                        "No usable mix, or a tank wrecked")),
                        1),
                GasOptions.class,
                GasAction.class);
    }

    @Override
    public GasOptions options(int difficulty) {
        return GasOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.LIFE_SUPPORT);
    }

    @Override
    public Play<GasAction, GasView> start(Setup<GasOptions> setup, Rng rng) {
        return new GasPlay(setup, rng);
    }

    @Override
    public Bot<GasView, GasAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new GasMasher(skill.profile(), rng) : new GasBot(skill.profile(), rng);
    }

    @Override
    public List<GasAction> illegalActions(GasView view) {
        List<Valve> valves = view.manifold().valves();
        List<GasAction> illegal = new ArrayList<>(List.of(new GasAction.Select(-1), new GasAction.Open(valves.size())));
        boolean busy = view.phase() != GasView.Phase.READY;
        for (int number = 0; number < valves.size(); number++) {
            if (busy || !view.manifold().canOpen(view.contents(), valves.get(number))) {
                illegal.add(new GasAction.Open(number));
            }
        }
        if (busy || view.contents().equals(view.manifold().untouched())) {
            illegal.add(new GasAction.Flush());
        }
        return List.copyOf(illegal);
    }
}
