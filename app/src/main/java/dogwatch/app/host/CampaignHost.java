package dogwatch.app.host;

import static java.util.Objects.requireNonNullElse;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.Database;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.CrewVotes;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.offwatch.rules.Quartermaster;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.stations.CrewAssignments;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays a campaign in this process: opens it, carries out what the crew decide between legs, and begins each leg's watch. */
@Singleton
public final class CampaignHost implements CampaignConnection {
    private final HostThread hostThread;
    private final Database database;
    private final OpenCampaign open;
    private final ActiveWatch activeWatch;
    private final ShipHost ships;
    private final StoredDecks decks;
    private WatchTable.Kind kind = WatchTable.Kind.SOLO;
    private CrewSkills crewSkills = CrewSkills.USUAL;
    private @Nullable CrewSeat lastSeat;

    @Inject
    CampaignHost(
            HostThread hostThread,
            Database database,
            OpenCampaign open,
            ActiveWatch activeWatch,
            ShipHost ships,
            StoredDecks decks) {
        this.hostThread = hostThread;
        this.database = database;
        this.open = open;
        this.activeWatch = activeWatch;
        this.ships = ships;
        this.decks = decks;
    }

    /** Opens a campaign for a lone player. If it is on a leg, that leg becomes the present watch. */
    public CompletableFuture<CampaignView> openAlone(String id) {
        return hostThread.ask(() -> {
            open(id, WatchTable.Kind.SOLO, CrewSkills.USUAL);
            if (open.campaign().stage() == Campaign.Stage.ON_A_LEG) {
                activeWatch.resume(takenOver(latestWatch(id).orElseThrow()), crewSkills);
            }
            return open.view().orElseThrow();
        });
    }

    /** Opens a campaign for consoles to join, and returns the ship that they will see. A leg that is under way waits if asked to. */
    public CompletableFuture<ShipView> openToHost(String id, CrewSkills skills, boolean paused) {
        return hostThread.ask(() -> {
            open(id, WatchTable.Kind.HOSTED, skills);
            Optional<WatchTable.Saved> latest = latestWatch(id);
            boolean sameHosting = latest.filter(watch -> database.read(sql -> WatchTable.hostedLast(sql, watch.id())))
                    .isPresent();
            ships.resumeHosting(
                    latest.filter(watch -> sameHosting || watch.ship().running())
                            .map(this::takenOver)
                            .orElseGet(() -> shipAtItsStop(id)),
                    skills,
                    sameHosting);
            if (paused && activeWatch.ship().running()) {
                activeWatch.carryOut(new GameMasterCommand.SetPaused(true));
            }
            return activeWatch.view();
        });
    }

    /** Has bots play a saved campaign until it is won or its ship is lost. Every leg is stored as it would be for players. */
    public CompletableFuture<Campaign> playWithBots(String id, CampaignBot bot) {
        return hostThread.ask(() -> {
            open(id, WatchTable.Kind.BOTS, CrewSkills.of(bot.skill()));
            while (open.campaign().stage() == Campaign.Stage.AT_A_STOP) {
                carryOut(bot.next(open.campaign().seenByPlayers()));
                if (open.campaign().stage() == Campaign.Stage.ON_A_LEG) {
                    ships.runToTheEnd();
                }
            }
            return open.campaign();
        });
    }

    private void open(String id, WatchTable.Kind playedAs, CrewSkills skills) {
        activeWatch.flush();
        open.open(id);
        database.write(sql -> CampaignTable.noteOpened(sql, id, playedAs == WatchTable.Kind.HOSTED));
        kind = playedAs;
        lastSeat = null;
        crewSkills = skills;
    }

    private Optional<WatchTable.Saved> latestWatch(String id) {
        return database.read(sql -> WatchTable.latestOfCampaign(sql, id));
    }

    /** Returns a leg that was begun alone and is now hosted, or the other way round, with its seats free and its clock running. */
    private WatchTable.Saved takenOver(WatchTable.Saved watch) {
        if (database.read(sql -> WatchTable.kind(sql, watch.id())) == kind) {
            return watch;
        }
        WatchTable.Saved freed = new WatchTable.Saved(watch.id(), CrewAssignments.withoutPlayers(watch.ship()));
        database.write(sql -> {
            WatchTable.changeKind(sql, watch.id(), kind);
            WatchTable.reopen(sql, freed);
        });
        return freed;
    }

    private WatchTable.Saved shipAtItsStop(String id) {
        WatchTable.Saved watch =
                new WatchTable.Saved(UUID.randomUUID().toString(), open.rules().lyingAtItsStop(open.campaign()));
        database.write(sql -> WatchTable.insert(sql, watch, WatchTable.Kind.HOSTED, id));
        return watch;
    }

    /** Returns the open campaign, or fails if there is none. */
    public CompletableFuture<CampaignView> view() {
        return hostThread.ask(() -> open.view()
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.MISSING, Message.of("campaign.refused.none_open"))));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a list cannot fail to take or drop an element
    public Runnable watchCampaign(Consumer<Optional<CampaignView>> listener) {
        hostThread.run(() -> open.addWatcher(listener));
        return () -> hostThread.run(() -> open.removeWatcher(listener));
    }

    @Override
    public CompletableFuture<Void> decide(CampaignCommand command, int step) {
        return hostThread.run(() -> {
            requireStep(step);
            carryOut(command);
        });
    }

    /** Returns the station that a player held as the leg before the present one ended. */
    public CompletableFuture<Optional<CrewSeat>> lastSeat() {
        return hostThread.ask(() -> Optional.ofNullable(lastSeat));
    }

    /**
     * Takes a command from someone on a shared ship. A game master who holds no station decides outright.
     *
     * @param step as for {@link #decide}, or null to apply to the campaign however it stands
     */
    public CompletableFuture<Void> decideAs(
            String player, boolean master, CampaignCommand command, @Nullable Integer step) {
        return hostThread.run(() -> {
            requireStep(requireNonNullElse(step, open.campaign().step()));
            ShipState ship = activeWatch.ship();
            if (master && !ship.seated(player)) {
                carryOut(command);
                return;
            }
            List<Vote> votes = CrewVotes.cast(ship, open.votes(), new Vote(player, command));
            if (CrewVotes.carried(ship, votes, command)) {
                carryOut(command);
            } else {
                open.rules().check(open.campaign(), command);
                open.showVotes(votes);
            }
        });
    }

    private void requireStep(int step) {
        if (step != open.campaign().step()) {
            throw new RefusedException(Message.of("campaign.refused.moved_on"));
        }
    }

    private void carryOut(CampaignCommand command) {
        if (command instanceof CampaignCommand.SetCourse course) {
            depart(open.rules().depart(open.campaign(), course));
            return;
        }
        Campaign next = open.rules().apply(open.campaign(), command);
        if (command instanceof CampaignCommand.SellGoods sale) {
            StoredDeck deck = decks.of(open.id().orElseThrow());
            OffWatchTransaction stores = deck.open();
            Quartermaster.handOver(stores, Goods.of(sale.item(), sale.count()));
            deck.commit(stores, sql -> open.write(sql, next));
        } else {
            database.write(sql -> open.write(sql, next));
        }
        open.stored(next);
    }

    /** Begins the leg's watch. On a shared ship, everyone keeps the seat that they have. */
    private void depart(CampaignRules.Departure departure) {
        Transition start = ShipSimulation.begin(
                departure.scenario(), departure.seed(), departure.campaign().difficulty(), activeWatch.repairGames());
        ShipState ship = start.state();
        ShipState seated =
                kind == WatchTable.Kind.HOSTED ? CrewAssignments.withSeatsOf(activeWatch.ship(), ship) : ship;
        latestWatch(open.id().orElseThrow()).stream()
                .flatMap(watch -> watch.ship().playerNames().stream()
                        .flatMap(name -> CrewSeat.heldBy(name, watch.ship()).stream()))
                .findFirst()
                .ifPresent(seat -> lastSeat = seat);
        activeWatch.begin(new Transition(seated, start.entries()), kind, crewSkills, departure.campaign());
    }
}
