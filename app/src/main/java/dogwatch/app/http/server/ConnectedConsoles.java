package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.ConsoleUpdates;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tracks the connected consoles and pages and their streams, and releases the station and attempts of one that goes silent. */
final class ConnectedConsoles {
    /** After this much silence, a console's station goes to the AI crew. Consoles ping every second. */
    static final long SILENT_MILLIS = 5000;

    /** A phone gets longer, as its Wi-Fi dozes. Its seat is then kept for it while the AI crew stand in. */
    static final long SILENT_PAGE_MILLIS = 10_000;

    /** An attempt is released once its player has been silent for its time limit plus this long. */
    private static final long GRACE_MILLIS = 60_000;

    /** After this much silence, a shared match pauses for the console's player. */
    private static final long QUIET_MILLIS = 2500;

    /** What a console's stream has to send next: that update of its match, or with none the latest ship. */
    private record Change(@Nullable MatchUpdate match) {
        static final Change SHIP = new Change(null);
    }

    private record Aboard(@Nullable String tokenId, long heardAt, boolean page) {}

    private final ShipHost host;
    private final Attempts attempts;
    private final SharedMatches matches;
    private final ActiveTokens tokens;
    private final ApiPlayers apiPlayers;
    private final LongSupplier millis;
    private final KeptSeats keptSeats;
    private final Map<String, Aboard> consoles = new LinkedHashMap<>();
    private final Map<String, Long> attemptsHeard = new LinkedHashMap<>();
    private final EventStreams<Change> eventStreams = new EventStreams<>();
    private volatile ShipView ship;
    private volatile ShipUpdate.CampaignChange campaign = new ShipUpdate.CampaignChange(null);

    /** Consoles that held stations before a restart start as just heard from, so that they have time to reconnect. */
    ConnectedConsoles(HostServices services, ActiveTokens tokens, ApiPlayers apiPlayers, LongSupplier millis) {
        host = services.host();
        attempts = services.attempts();
        matches = services.matches();
        this.tokens = tokens;
        this.apiPlayers = apiPlayers;
        this.millis = millis;
        keptSeats = new KeptSeats(millis);
        ship = host.view().join();
        matches.onChange(
                (name, update) -> eventStreams.offerTo(caller -> name.equals(caller.player()), new Change(update)));
        stationHolders(ship.state()).stream()
                .filter(name -> !apiPlayers.contains(name))
                .forEach(name -> consoles.put(name, new Aboard(null, millis.getAsLong(), false)));
    }

    static List<String> stationHolders(ShipState state) {
        return state.playerNames();
    }

    ShipView ship() {
        return ship;
    }

    @Nullable
    CampaignView campaign() {
        return campaign.view();
    }

    KeptSeats keptSeats() {
        return keptSeats;
    }

    void show(ShipView next) {
        ship = next;
        eventStreams.offer(Change.SHIP);
    }

    void showCampaign(Optional<CampaignView> next) {
        campaign = new ShipUpdate.CampaignChange(next.orElse(null));
        eventStreams.offer(Change.SHIP);
    }

    /** Whether a console with another token is connected under that name. */
    synchronized boolean heldByAnother(String name, @Nullable String tokenId) {
        String holder =
                Optional.ofNullable(consoles.get(name)).map(Aboard::tokenId).orElse(tokenId);
        return !Objects.equals(holder, tokenId);
    }

    void refuseIfTaken(String name, @Nullable String tokenId) {
        keptSeats.refuseIfKept(name, tokenId);
        if (heldByAnother(name, tokenId)) {
            throw new ApiError(ApiError.CONFLICT, ErrorText.say("muster.someone_called_already", name));
        }
    }

    void heard(Caller console) {
        heard(console, false);
    }

    void heardFromPage(Caller page) {
        heard(page, true);
    }

    private void heard(Caller caller, boolean page) {
        String name = caller.player();
        synchronized (this) {
            refuseIfTaken(name, caller.id());
            if (consoles.put(name, new Aboard(caller.id(), millis.getAsLong(), page)) == null) {
                eventStreams.offer(Change.SHIP);
            }
        }
        // Outside the lock, because this waits for the ship's thread, which may itself be waiting for the lock.
        apiPlayers.remove(name);
    }

    /** Call this before a player takes a station, so that a restarted host knows whether to expect a console. */
    void beforeTakingStation(String name) {
        if (!names().contains(name)) {
            apiPlayers.add(name, stationHolders(ship.state()));
        }
    }

    /** Streams updates until the console has gone. Each has the latest ship, so a slow console skips rather than lags. */
    void streamToConsole(ApiRequest request, Supplier<PhoneSeats> phones) {
        Caller console = request.caller();
        ConsoleUpdates updates = new ConsoleUpdates(console.player(), console.master());
        stream(request, false, changes -> {
            // A move in a match is sent without the ship, whose differences take far longer to work out.
            String text = changes.isEmpty() || changes.contains(Change.SHIP)
                    ? updates.ofShip(ship, campaign, names(), phones.get())
                    : "";
            return text
                    + changes.stream()
                            .flatMap(change -> Stream.ofNullable(change.match()))
                            .map(ConsoleUpdates::ofMatch)
                            .collect(Collectors.joining());
        });
    }

    /** Streams whatever the supplier has to say after each change, until the page has gone. */
    void streamToPage(ApiRequest request, Supplier<String> events) {
        stream(request, true, changes -> events.get());
    }

    private void stream(ApiRequest request, boolean page, Function<List<Change>, String> wording) {
        Caller caller = request.caller();
        if (request.headersOnly()) {
            refuseIfTaken(caller.player(), caller.id());
        } else {
            heard(caller, page);
            eventStreams.drop(caller::equals);
        }
        EventStream<Change> eventStream = eventStreams.add(request);
        eventStreams.run(
                eventStream,
                () -> wording.apply(List.of(Change.SHIP, new Change(matches.updateFor(caller.player())))),
                wording);
    }

    /** Lets a console or a page leave of its own accord, which also takes it out of its match. */
    void sayGoodbye(Caller caller) {
        refuseIfTaken(caller.player(), caller.id());
        matches.remove(caller.player()).join();
        leave(caller.player()).join();
    }

    /** Disconnects a console, and hands its station to the AI crew at once. */
    private CompletableFuture<Void> leave(String name) {
        keptSeats.release(name);
        tokens.forget(name);
        return disconnect(name);
    }

    private CompletableFuture<Void> disconnect(String name) {
        synchronized (this) {
            consoles.remove(name);
        }
        eventStreams.drop(caller -> name.equals(caller.player()));
        eventStreams.offer(Change.SHIP);
        return seatsInUse() ? host.send(new CrewCommand.HandBack(name)) : CompletableFuture.completedFuture(null);
    }

    private boolean seatsInUse() {
        return ship.state().running() || ShipSimulation.betweenLegs(ship.state());
    }

    /** Like {@link #leave}, but the player's open games and claims are released too, as no result will come. */
    void remove(String name) {
        leave(name).join();
        matches.remove(name).join();
        for (Task task : ship.state().openTasks()) {
            if (CrewRights.takenByPlayer(task) && name.equals(task.claimedBy())) {
                task.attempt()
                        .map(attempt -> attempts.release(attempt.id()))
                        .orElseGet(() -> host.send(new CrewCommand.CallBack(task.id())))
                        .join();
            }
        }
    }

    synchronized List<String> names() {
        return List.copyOf(consoles.keySet());
    }

    /** Returns the consoles that have a stream open and have lately been heard from. */
    synchronized List<String> answering() {
        long now = millis.getAsLong();
        return consoles.entrySet().stream()
                .filter(console -> now - console.getValue().heardAt() <= QUIET_MILLIS)
                .map(Map.Entry::getKey)
                .filter(name -> eventStreams.reaches(caller -> name.equals(caller.player())))
                .toList();
    }

    /** Returns whether the only console is playing a game, which stops the ship's clock as it does in solo play. */
    boolean loneConsoleIsPlaying() {
        List<String> aboard = names();
        return aboard.size() == 1 && playersAttempts().stream().anyMatch(task -> aboard.contains(task.claimedBy()));
    }

    /** Disconnects silent consoles and releases their overdue attempts. The future completes when that is done. */
    CompletableFuture<Void> dropTheSilent() {
        for (String name : keptSeats.expire()) {
            tokens.forget(name);
            eventStreams.offer(Change.SHIP);
        }
        Stream<CompletableFuture<Void>> left = dropSilentConsoles().stream();
        return CompletableFuture.allOf(
                Stream.concat(left, silentAttempts().stream().map(attempts::lapse))
                        .toArray(CompletableFuture<?>[]::new));
    }

    /** It holds the lock throughout, so that a page which wakes just now either keeps its seat or finds it kept. */
    private synchronized List<CompletableFuture<Void>> dropSilentConsoles() {
        List<CompletableFuture<Void>> dropped = new ArrayList<>();
        new LinkedHashMap<>(consoles).forEach((name, aboard) -> {
            if (millis.getAsLong() - aboard.heardAt() > patienceWith(aboard)) {
                Optional<CrewSeat> seat =
                        CrewSeat.heldBy(name, ship.state()).filter(held -> aboard.page() && seatsInUse());
                seat.ifPresent(held -> keptSeats.keep(name, aboard.tokenId(), held, aboard.heardAt()));
                dropped.add(seat.isPresent() ? disconnect(name) : leave(name));
            }
        });
        return dropped;
    }

    /** Between legs the AI crew have nothing to stand in for, and a dozing captain must not leave the choices to whoever is awake. */
    private long patienceWith(Aboard aboard) {
        if (!aboard.page()) {
            return SILENT_MILLIS;
        }
        return ShipSimulation.betweenLegs(ship.state()) ? KeptSeats.KEPT_MILLIS : SILENT_PAGE_MILLIS;
    }

    private synchronized List<String> silentAttempts() {
        long now = millis.getAsLong();
        Map<String, Long> before = Map.copyOf(attemptsHeard);
        List<String> silent = new ArrayList<>();
        attemptsHeard.clear();
        for (Task task : playersAttempts()) {
            Task.Attempt attempt = task.attempt().orElseThrow();
            long heardAt = consoles.containsKey(String.valueOf(task.claimedBy()))
                    ? now
                    : before.getOrDefault(attempt.id(), now);
            attemptsHeard.put(attempt.id(), heardAt);
            if (now - heardAt > ShipTime.millis(attempt.context().timeLimit()) + GRACE_MILLIS) {
                silent.add(attempt.id());
            }
        }
        return silent;
    }

    private List<Task> playersAttempts() {
        return ship.state().openTasks().stream()
                .filter(task -> task.attempt().filter(Task.Attempt::onAConsole).isPresent())
                .toList();
    }

    void close() {
        eventStreams.drop(anyone -> true);
    }
}
