package dogwatch.app.shell;

import static java.util.Objects.requireNonNull;

import com.google.inject.Provider;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.ShipHost;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.Later;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways between the console's screens. */
@Singleton
public final class Screens {
    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final ShipHost host;
    private final Logbook logbook;
    private final Provider<WatchDuty> duties;
    private final Provider<PracticeScreen> practiceScreens;
    private final Provider<HistoryScreen> historyScreens;
    private @Nullable Scenario scenario;

    @Inject
    Screens(
            Console console,
            Look look,
            FrameClock clock,
            ShipHost host,
            Logbook logbook,
            Provider<WatchDuty> duties,
            Provider<PracticeScreen> practiceScreens,
            Provider<HistoryScreen> historyScreens) {
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.host = host;
        this.logbook = logbook;
        this.duties = duties;
        this.practiceScreens = practiceScreens;
        this.historyScreens = historyScreens;
    }

    /** Sets what "Start watch" begins. */
    public void offer(Scenario next) {
        scenario = next;
    }

    public void start() {
        Later.onFx(host.unfinished(), this::showStart, failure -> {
            showStart(Optional.empty());
            console.tell(failure);
        });
    }

    public void practice() {
        PracticeScreen screen = practiceScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    public void history() {
        HistoryScreen screen = historyScreens.get();
        console.show(screen.node(), screen.firstFocus());
    }

    void settings() {
        SettingsScreen screen = new SettingsScreen(look, chosen -> console.expect(logbook.keep(chosen)), this::start);
        console.show(screen.node(), screen.firstFocus());
    }

    private void showStart(Optional<ShipState> unfinished) {
        StartScreen.Choices choices = new StartScreen.Choices(
                () -> unfinished.ifPresentOrElse(this::askToReplace, this::beginWatch),
                this::continueWatch,
                this::practice,
                this::history,
                this::settings,
                console::requestQuit);
        StartScreen screen = new StartScreen(look, clock, unfinished, choices);
        console.show(screen, screen.firstFocus());
    }

    private void askToReplace(ShipState ship) {
        console.ask(
                new Prompt(
                        look.text("replace.caption"),
                        look.text("replace.title"),
                        look.text("replace.detail", ship.scenario().name(), Texts.clock(ShipTime.seconds(ship.now()))),
                        Buttons.primary(look, "keep-watch", look.text("replace.keep"), this::continueWatch),
                        Buttons.plain(look, "replace-watch", look.text("replace.confirm"), this::beginWatch)),
                console::dismissQuestion);
    }

    private void beginWatch() {
        duties.get().begin(requireNonNull(scenario, "no scenario is on offer"));
    }

    private void continueWatch() {
        duties.get().resume();
    }
}
