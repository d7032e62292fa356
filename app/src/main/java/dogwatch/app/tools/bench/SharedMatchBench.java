package dogwatch.app.tools.bench;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.http.client.RemoteMatches;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Times a press in a crew game until the six other consoles have been sent it, on a busy ship with a real database, over loopback. */
public final class SharedMatchBench {
    public static final int CONSOLES = 7;

    private static final int WARM_UP = 200;
    private static final int MEASURED = 1000;
    private static final long GAP_MILLIS = 40;
    private static final int PATIENCE_SECONDS = 10;

    private final ShipHost host;
    private final CrewGame<?, ?> game;
    private final List<RemoteShipConnection> consoles;
    private final Rng rng = new Rng(1);
    private final List<Double> millis = new ArrayList<>();

    private SharedMatchBench(ShipHost host, CrewGame<?, ?> game, List<RemoteShipConnection> consoles) {
        this.host = host;
        this.game = game;
        this.consoles = consoles;
    }

    /** Returns each press's latency in milliseconds. The presses are random, so it takes several matches. */
    public static List<Double> run(GameRegistry games) {
        CrewGame<?, ?> game = (CrewGame<?, ?>) Lists.find(
                games.all(), each -> each instanceof CrewGame<?, ?> crew && crew.mostPeople() >= CONSOLES);
        try (BenchShip ship = BenchShip.open(games, CONSOLES)) {
            return new SharedMatchBench(ship.host(), game, ship.consoles()).measure();
        }
    }

    private List<Double> measure() {
        takeSeats();
        for (int round = 0; millis.size() < WARM_UP + MEASURED; round++) {
            play("bench-" + round);
        }
        return millis.subList(WARM_UP, WARM_UP + MEASURED);
    }

    private void takeSeats() {
        List<Station> stations = List.of(Station.values());
        for (int seat = 0; seat < CONSOLES; seat++) {
            CrewSeat place = seat < stations.size() ? CrewSeat.of(stations.get(seat)) : new CrewSeat.AsHand(null);
            consoles.get(seat).send(place.takenBy(consoles.get(seat).name())).join();
        }
    }

    private void play(String taskId) {
        TaskPlan plan = TaskPlan.of(taskId, Message.literal(taskId), Message.literal(""), Station.ENGINEERING)
                .withMinigameId(game.info().type());
        host.apply(view -> ship -> TaskAdmission.force(ship, plan)).join();
        consoles.get(0)
                .matches()
                .send(new MatchCommand.OpenTask(taskId, Player.FULL_SPEED))
                .join();
        String id = when(consoles.get(0), status -> status.stage() == MatchStage.GATHERING)
                .join()
                .status()
                .id();
        consoles.stream()
                .skip(1)
                .forEach(console -> console.matches()
                        .send(new MatchCommand.Join(id, Player.FULL_SPEED))
                        .join());
        consoles.forEach(
                console -> console.matches().send(new MatchCommand.Ready(id)).join());
        consoles.forEach(console -> when(
                        console, status -> status.id().equals(id) && status.stage() == MatchStage.PLAYING)
                .join());
        for (int turn = 0; statusAt(0).stage() == MatchStage.PLAYING && millis.size() < WARM_UP + MEASURED; turn++) {
            press(id, turn % CONSOLES);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GAP_MILLIS));
        }
        consoles.forEach(
                console -> console.matches().send(new MatchCommand.Leave(id)).join());
    }

    private MatchStatus statusAt(int seat) {
        return requireNonNull(consoles.get(seat).matches().latest().status());
    }

    private void press(String id, int seat) {
        RemoteMatches sender = consoles.get(seat).matches();
        List<ControlInput> inputs = requireNonNull(RemoteMatches.viewIn(sender.latest(), game))
                .display()
                .panel()
                .inputs();
        if (inputs.isEmpty()) {
            return;
        }
        int before = statusAt(seat).people().get(seat).moves();
        List<CompletableFuture<Arrival>> arrivals = Lists.without(consoles, consoles.get(seat)::equals).stream()
                .map(other -> when(
                        other,
                        status -> status.people().get(seat).moves() > before || status.stage() != MatchStage.PLAYING))
                .toList();
        long start = System.nanoTime();
        sender.act(id, game, CrewAction.Work.of(rng.pick(inputs))).join();
        Arrival last = arrivals.stream()
                .map(CompletableFuture::join)
                .max(Comparator.comparingLong(Arrival::nanos))
                .orElseThrow();
        // A press that came after the match's end was never made.
        if (last.status().people().get(seat).moves() > before) {
            millis.add(Timings.millisIn(last.nanos() - start));
        }
    }

    /** A status that a console has received, with its view read, and when. */
    private record Arrival(MatchStatus status, long nanos) {}

    private CompletableFuture<Arrival> when(RemoteShipConnection console, Predicate<MatchStatus> wanted) {
        CompletableFuture<Arrival> arrival =
                new CompletableFuture<Arrival>().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
        Runnable stop = console.matches().watch(update -> {
            MatchStatus status = update.status();
            if (status != null && !arrival.isDone() && wanted.test(status)) {
                Optional.ofNullable(RemoteMatches.viewIn(update, game)).ifPresent(CrewView::display);
                arrival.complete(new Arrival(status, System.nanoTime()));
            }
        });
        return arrival.whenComplete((arrived, failure) -> stop.run());
    }
}
