package dogwatch.sim.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A match of Gas Mix with a person in the seat. */
final class GasTable {
    static final GasGame GAME = new GasGame();

    final Match<GasOptions, GasAction, GasView> match;

    GasTable(int difficulty, long seed, Modifier... modifiers) {
        match = Match.start(GAME, Setup.practice(GAME, difficulty, List.of(modifiers), seed, Player.HUMAN));
    }

    GasView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(GasAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    /** Makes a move that must be accepted, and waits until the valves are free again. */
    void play(GasAction action) {
        assertThat(act(action).accepted()).as("%s is accepted", action).isTrue();
        while (!match.over() && view().phase() != GasView.Phase.READY) {
            match.step();
        }
    }

    void open(List<Integer> valves) {
        valves.forEach(valve -> play(new GasAction.Open(valve)));
    }

    void readEveryBottle() {
        for (int valve = 0; valve < view().manifold().valves().size(); valve++) {
            act(new GasAction.Select(valve));
            while (view().hides(view().selectedValve())) {
                match.step();
            }
        }
    }

    List<Integer> solution() {
        return GasSolver.shortest(view().manifold(), (now, valve) -> true).orElseThrow();
    }

    /** Returns the valves that leave the cabin so many units from its target, and never nearer on the way. */
    List<Integer> missingBy(int units) {
        Manifold manifold = view().manifold();
        return IntStream.rangeClosed(0, units)
                .mapToObj(oxygen -> manifold.target().minus(new GasAmount(oxygen, units - oxygen, 0)))
                .flatMap(mix ->
                        GasSolver.shortest(manifold.needing(mix, manifold.cabinSize()), (now, valve) -> true).stream())
                .findFirst()
                .orElseThrow();
    }

    /** Returns the fewest valves that cause the accident. */
    List<Integer> causing(TankAccident wanted) {
        Manifold manifold = view().manifold();
        Map<GasLevels, List<Integer>> paths = new LinkedHashMap<>();
        Deque<GasLevels> waiting = new ArrayDeque<>(List.of(view().contents()));
        while (true) {
            GasLevels now = waiting.removeFirst();
            for (Valve valve : manifold.valves()) {
                if (manifold.canOpen(now, valve)) {
                    GasLevels next = manifold.open(now, valve);
                    List<Integer> path = Lists.plus(
                            paths.getOrDefault(now, List.of()),
                            manifold.valves().indexOf(valve));
                    TankAccident accident = manifold.accident(valve.to(), next.in(valve.to()));
                    if (accident == wanted) {
                        return path;
                    }
                    if (accident == null && paths.putIfAbsent(next, path) == null) {
                        waiting.addLast(next);
                    }
                }
            }
        }
    }

    Result result() {
        return match.runToEnd().result();
    }
}
