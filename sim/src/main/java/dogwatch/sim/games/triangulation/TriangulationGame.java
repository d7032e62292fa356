package dogwatch.sim.games.triangulation;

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

/** Triangulation, the sensors game: find a hidden source among its echoes, with as few probes as you dare. */
public final class TriangulationGame extends BuiltInGame<TriangulationOptions, TriangulationAction, TriangulationView> {

    public TriangulationGame() {
        super(
                GameInfo.stationGame(
                        new MiniGameDefinition(
                                "triangulation",
                                "Triangulation",
                                "Place probes to tell a source from its echoes",
                                Venue.SENSORS,
                                new MiniGameDefinition.DifficultyParams(
                                        60, -1, "More echoes and rocks, fewer probes, a tighter fix"),
                                new MiniGameDefinition.Outcomes(
                                        "Both sources fixed",
                                        "One source fixed, one lost",
                                        "No fix, the trail is cold")),
                        1),
                TriangulationOptions.class,
                TriangulationAction.class);
    }

    @Override
    public TriangulationOptions options(int difficulty) {
        return TriangulationOptions.at(difficulty);
    }

    @Override
    public List<Repair.Titled> repairs() {
        return titled(Repair.SENSORS, Repair.COMMS, Repair.HULL, Repair.JAMMER, Repair.NAVIGATION);
    }

    @Override
    public Play<TriangulationAction, TriangulationView> start(Setup<TriangulationOptions> setup, Rng rng) {
        return new TriangulationPlay(setup, rng);
    }

    @Override
    public Bot<TriangulationView, TriangulationAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM
                ? new TriangulationMasher(skill.profile(), rng)
                : new TriangulationBot(skill.profile(), rng);
    }

    @Override
    public List<TriangulationAction> illegalActions(TriangulationView view) {
        List<TriangulationAction> illegal =
                new ArrayList<>(List.of(new TriangulationAction.Aim(-1, 0), new TriangulationAction.Aim(0, 1)));
        boolean inCloud = view.area().cloud().contains(view.cursor());
        if (view.revealing() || view.flight() != null || inCloud == (view.tool() == TriangulationView.Tool.PROBE)) {
            illegal.add(new TriangulationAction.Press());
        }
        if (view.probesLeft() == 0) {
            illegal.add(new TriangulationAction.Choose(TriangulationView.Tool.PROBE));
        }
        return List.copyOf(illegal);
    }
}
