package dogwatch.app.ui.campaign;

import static java.util.Objects.requireNonNull;

import com.google.inject.Provider;
import dogwatch.app.host.CampaignConnection;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.offwatch.DeckController;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.contract.Message;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.campaign.CampaignActions;
import dogwatch.stations.campaign.CampaignPrompts;
import dogwatch.stations.campaign.CampaignScreen;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.chart.CampaignPicture;
import dogwatch.stations.campaign.chart.ChartScreen;
import dogwatch.stations.campaign.ending.EndingScreen;
import dogwatch.stations.campaign.port.PortScreen;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.viewmodels.campaign.StatusLine;
import dogwatch.viewmodels.campaign.Voting;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** Runs the chart, the port and the endings on this console, for a ship of its own or a shared one. */
public final class BetweenLegsController implements CampaignActions {
    private static final int MOST_SKIPPED_FILES_SHOWN = 4;

    /** The callbacks for when the player leaves, and for when a leg has begun. */
    public record Exits(Runnable left, Runnable legBegun) {}

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final CampaignNews news;
    private final CampaignPrompts prompts;
    private final Provider<DeckController> decks;
    private final List<Runnable> subscriptions = new ArrayList<>();
    private @Nullable ShipConnection connection;
    private @Nullable Exits exits;
    private @Nullable CampaignView view;
    private @Nullable ShipState ship;
    private @Nullable CampaignScreen screen;
    private @Nullable DeckController deck;
    private String player = "";
    private boolean stopped;

    @Inject
    BetweenLegsController(
            Console console, Look look, FrameClock clock, CampaignNews news, Provider<DeckController> decks) {
        this.console = console;
        this.look = CampaignStyle.look(look);
        this.clock = clock;
        this.news = news;
        this.decks = decks;
        prompts = new CampaignPrompts(look);
    }

    /** Returns the text key of the button that leads from a leg's debrief to what comes next. */
    public static String onwardKey(Campaign campaign) {
        if (campaign.stage() != Campaign.Stage.AT_A_STOP) {
            return campaign.over() ? "debrief.to_ending" : "debrief.to_wreck";
        }
        return campaign.dock().isPresent() ? "debrief.to_dock" : "debrief.to_chart";
    }

    /** Shows the connection's open campaign until the player leaves, a leg begins or {@link #stop} is called. */
    public void showBetweenLegs(ShipConnection on, String playerName, Exits then) {
        connection = on;
        player = playerName;
        exits = then;
        if (!on.solo()) {
            subscriptions.add(on.watch(next -> Platform.runLater(() -> {
                ship = next.state();
                update();
            })));
        }
        subscriptions.add(on.campaign().watchCampaign(next -> Platform.runLater(() -> next.ifPresent(this::show))));
    }

    /** Stops following the campaign. A game on the deck is suspended, and the player is told so. */
    public void stop() {
        stopped = true;
        subscriptions.forEach(Runnable::run);
        subscriptions.clear();
        leaveDeck();
    }

    private void leaveDeck() {
        if (deck != null && deck.end()) {
            console.showNotice(look.text("deck.game_waits", look.text("campaign.leg_begun")));
        }
        deck = null;
    }

    private void show(CampaignView next) {
        if (view != null && !view.id().equals(next.id())) {
            stop();
            return;
        }
        // A console whose link was down may have missed a whole leg, and find the ship at another stop.
        if (view != null
                && (campaign().stage() != next.campaign().stage()
                        || campaign().history().legs()
                                != next.campaign().history().legs())) {
            screen = null;
            leaveDeck();
        }
        view = next;
        update();
        if (!stopped && screen instanceof PortScreen port) {
            fetchStores(port);
        }
    }

    private void update() {
        if (stopped || view == null || (ship == null && !connection().solo())) {
            return;
        }
        Campaign campaign = campaign();
        if (campaign.stage() == Campaign.Stage.ON_A_LEG) {
            stop();
            requireNonNull(exits).legBegun().run();
        } else if (screen != null) {
            screen.show(campaign, voting());
        } else if (campaign.stage() == Campaign.Stage.AT_A_STOP) {
            arrive();
        } else {
            open(new EndingScreen(look, clock, campaign, voting(), this));
            console.releaseMemory();
        }
    }

    private void arrive() {
        Campaign campaign = campaign();
        boolean beginning = campaign.history().legs() == 0;
        boolean untold = news.takeArrival(requireNonNull(view));
        if (untold && !beginning && campaign.dock().isPresent()) {
            openDock();
        } else {
            openChart();
        }
        if (untold && beginning) {
            ask(prompts.opening(
                    campaign,
                    close("opening-chart", "opening.chart"),
                    console.answerButton("opening-dock", look.text("opening.dock"), this::openDock)));
        } else if (untold) {
            ask(prompts.arrival(
                    campaign, CampaignPicture.arriving(look, campaign), close("arrival-done", "arrival.done")));
        }
        List<String> skipped = news.takeSkippedFiles(requireNonNull(view));
        if (!skipped.isEmpty()) {
            List<String> lines =
                    new ArrayList<>(skipped.subList(0, Math.min(skipped.size(), MOST_SKIPPED_FILES_SHOWN)));
            if (skipped.size() > lines.size()) {
                lines.add(look.text("skipped.more", skipped.size() - lines.size()));
            }
            console.queueDialog(
                    look.text("skipped.caption"),
                    look.text("skipped.title", skipped.size()),
                    String.join("\n\n", lines));
        }
    }

    private void open(CampaignScreen next) {
        screen = next;
        console.show(next.node(), next.firstFocus());
    }

    private void ask(Prompt prompt) {
        console.ask(prompt, console::dismissQuestion);
    }

    private Button close(String id, String textKey) {
        return Buttons.primary(look, id, look.text(textKey), console::dismissQuestion);
    }

    @Override
    public void openChart() {
        if (atAStop()) {
            open(new ChartScreen(look, clock, campaign(), voting(), this));
        }
    }

    /** The chart or the port stays up for a moment after a leg has begun, and its buttons must then do nothing. */
    private boolean atAStop() {
        return !stopped && campaign().stage() == Campaign.Stage.AT_A_STOP;
    }

    @Override
    public void openDock() {
        if (atAStop() && campaign().dock().isPresent()) {
            PortScreen port = new PortScreen(look, clock, campaign(), voting(), this);
            open(port);
            fetchStores(port);
        }
    }

    private void fetchStores(PortScreen port) {
        FxCallbacks.onFx(connection().deck().view(), stores -> port.showStores(stores.life()), console::showError);
    }

    @Override
    public void decide(CampaignCommand command) {
        decide(command, campaign().step());
    }

    @Override
    public void decideInTurn(List<CampaignCommand> commands) {
        CampaignConnection host = connection().campaign();
        CompletableFuture<Void> all = CompletableFuture.completedFuture(null);
        for (int index = 0; index < commands.size(); index++) {
            CampaignCommand command = commands.get(index);
            int step = campaign().step() + index;
            all = all.thenCompose(done -> host.decide(command, step));
        }
        reportRefusal(all);
    }

    private void decide(CampaignCommand command, int step) {
        reportRefusal(connection().campaign().decide(command, step));
    }

    private void reportRefusal(CompletableFuture<Void> decided) {
        console.whenDone(decided, done -> {}, failure -> {
            look.play(Sounds.ERROR);
            console.showError(failure);
        });
    }

    @Override
    public void decideAfterWarning(CampaignCommand command, String question, List<StatusLine> reasons) {
        if (reasons.isEmpty()) {
            decide(command);
            return;
        }
        int step = campaign().step();
        ask(prompts.warning(
                question,
                reasons,
                close("think-again", "warning.stay"),
                console.answerButton(
                        "go-ahead",
                        look.text(command instanceof CampaignCommand.SetCourse ? "warning.set_out" : "warning.sell"),
                        () -> decide(command, step))));
    }

    @Override
    public void refuse(Message why) {
        look.play(Sounds.ERROR);
        console.showError(look.texts().get(why));
    }

    @Override
    public void explain(String caption, String title, String detail) {
        console.showDialog(caption, title, detail);
    }

    @Override
    public void openJournal() {
        Prompt journal = prompts.journal(
                campaign(),
                Buttons.primary(
                        look,
                        "close-journal",
                        look.withKey("journal.close", KeyControl.BACK),
                        console::dismissQuestion));
        ask(journal);
        journal.lookup("#journal-pages").requestFocus();
    }

    @Override
    public void goOffWatch() {
        if (!atAStop()) {
            return;
        }
        deck = decks.get();
        deck.openBetweenWatches(connection().deck(), () -> {
            deck = null;
            if (screen instanceof PortScreen port) {
                fetchStores(port);
            }
            open(requireNonNull(screen));
        });
    }

    @Override
    public void leave() {
        stop();
        requireNonNull(exits).left().run();
    }

    private Voting voting() {
        return ship == null
                ? Voting.ALONE
                : Voting.aboard(
                        ship, requireNonNull(view).votes(), player, connection().master());
    }

    private Campaign campaign() {
        return requireNonNull(view).campaign();
    }

    private ShipConnection connection() {
        return requireNonNull(connection);
    }
}
