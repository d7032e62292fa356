package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.NewFiles;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.SettingsFile;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.styles.Preferences;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;

/** Everything that a shared ship stores, one step at a time, for the trials that interrupt it. */
final class Errands {
    static final int PAY = 100;
    static final double HULL_LOST = 10;
    static final String BACKUP = "copy.zip";
    static final String VOYAGE = "voyage";

    private static final List<String> CREW = List.of("Ana", "Bo");
    private static final String WATCH = """
            {version: 3, name: 'Errand', duration: 3600,
             tasks: {id: 'job', station: 'engineering', minigame_id: 'fault_isolation',
                     on_failure: {type: 'adjust_value', target: 'hull', value: -10}},
             decisions: {id: 'offer', text: 'Well?', time_limit: 600, default: 'no', options: [
                 {id: 'yes', text: 'Yes', outcomes: {type: 'adjust_gauge', target: 'pay', value: 100}},
                 {id: 'no', text: 'No'}]}}""";

    /** What a trial does around each step. */
    interface Trial {
        /** Runs the step until it has worked. A step that fails must change nothing, so it can be run again. */
        void step(String name, Runnable work);

        /** Hears of something that must now be in the folder for good. It is one of {@link StoredFacts}. */
        void acknowledged(String fact);
    }

    private final Path folder;
    private final Trial trial;
    private Session session;
    private Injector injector;
    private ShipHost ships;

    Errands(Path folder, Trial trial) {
        this.folder = folder;
        this.trial = trial;
    }

    /** Runs each errand once, beginning with the one of that number. */
    void runAll(int first) {
        List<Runnable> all = new ArrayList<>(List.of(this::watch, this::campaign, this::files));
        Collections.rotate(all, -first);
        open();
        try {
            all.forEach(Runnable::run);
        } finally {
            trial.step("closing", session::close);
        }
    }

    private void open() {
        trial.step("opening", () -> session = Session.open(folder.resolve(VOYAGE), Registered.GAMES));
        injector = Guice.createInjector(session);
        ships = injector.getInstance(ShipHost.class);
    }

    private ShipState ship() {
        return ships.view().join().state();
    }

    private void seatTheCrew() {
        trial.step(
                "seating",
                () -> ships.send(new CrewCommand.TakeStation("Ana", Station.ENGINEERING))
                        .join());
        trial.step(
                "seating",
                () -> ships.send(new CrewCommand.TakeStation("Bo", Station.SENSORS))
                        .join());
    }

    /** Goes on with the watch that was interrupted, if there is one: a vote, and then a shared match. */
    private void watch() {
        CrewSkills idle = CrewSkills.of(Skill.IDLE);
        trial.step(
                "hosting",
                () -> ships.unfinishedHosted()
                        .join()
                        .map(watch -> ships.hostAgain(watch, idle))
                        .orElseGet(() -> ships.host(
                                ScenarioReader.read(WATCH, "test", Registered.types())
                                        .scenario(),
                                1,
                                idle,
                                false))
                        .join());
        String id = ships.view().join().watchId();
        seatTheCrew();
        for (String player : CREW) {
            if (ship().decision("offer").isPresent()) {
                trial.step(
                        "voting",
                        () -> ships.send(new CrewCommand.Decide("offer", "yes", player))
                                .join());
            }
        }
        trial.acknowledged("decision " + id);
        if (ship().task("job").orElseThrow().open()) {
            match(injector.getInstance(SharedMatches.class));
        }
        trial.acknowledged("result " + id);
        trial.step(
                "ending", () -> ships.send(new GameMasterCommand.EndWatch(null)).join());
    }

    private void match(SharedMatches matches) {
        BiConsumer<String, MatchCommand> obey = (player, command) -> trial.step(
                "playing",
                () -> matches.obey(player, command, (ship, task) -> {}).join());
        Runnable wait =
                () -> trial.step("playing", () -> matches.advance(2500, CREW).join());
        wait.run();
        boolean resumed = matches.updateFor("Bo").status() != null;
        if (!resumed) {
            obey.accept("Ana", new MatchCommand.OpenTask("job", Player.FULL_SPEED));
        }
        String id = matches.updateFor(resumed ? "Bo" : "Ana").status().id();
        if (!resumed) {
            obey.accept("Bo", new MatchCommand.Join(id, Player.FULL_SPEED));
            CREW.forEach(player -> obey.accept(player, new MatchCommand.Ready(id)));
        }
        // The host's clock tries again whatever could not be saved.
        matches.advance(1000, CREW).join();
        CREW.forEach(player -> obey.accept(player, new MatchCommand.Attend(id, true)));
        wait.run();
        wait.run();
        CREW.forEach(player -> obey.accept(player, new MatchCommand.Leave(id)));
        matches.advance(1000, CREW).join();
        assertThat(ship().task("job").orElseThrow().open())
                .as("the task is still open")
                .isFalse();
        matches.stop().join();
    }

    /** A purchase and a course by vote, a leg, an export and an import. Every such campaign goes the same way. */
    private void campaign() {
        SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
        CampaignHost host = injector.getInstance(CampaignHost.class);
        String name = saved.freeName("Crew").join();
        trial.step(
                "creating",
                () -> saved.create(name, 1, WatchDifficulty.EASY, StartingFit.HAULER)
                        .join());
        String id = saved.find(name).join().orElseThrow();
        trial.step("hosting", () -> host.openToHost(id, CrewSkills.USUAL, false).join());
        seatTheCrew();
        String way = host.view().join().campaign().ways().get(0).to();
        for (CampaignCommand command : List.of(new CampaignCommand.BuyPart(), new CampaignCommand.SetCourse(way))) {
            CREW.forEach(player -> trial.step(
                    "voting", () -> host.decideAs(player, false, command, null).join()));
            trial.acknowledged(
                    "campaign " + name + " " + host.view().join().campaign().step());
        }
        trial.step("flying", () -> ships.advance(5000).join());
        trial.step(
                "arriving",
                () -> ships.apply(view -> ship -> WatchEnd.completeNow(ship, null))
                        .join());
        trial.acknowledged("campaign " + name + " 3");
        Path file = folder.resolve(name + "." + CampaignFile.EXTENSION);
        trial.step("exporting", () -> saved.export(id, file).join());
        trial.acknowledged("export " + file.getFileName());
        String copy = saved.freeName(name).join();
        trial.step("importing", () -> saved.importFrom(file).join());
        trial.acknowledged("campaign " + copy + " 3");
    }

    private void files() {
        SettingsFile settings = new SettingsFile(folder.resolve(VOYAGE));
        int delay = settings.peek().soundDelay() + 1;
        trial.step("saving settings", () -> settings.write(Preferences.DEFAULT.withSoundDelay(delay)));
        trial.step("closing", session::close);
        try (DataFolder claimed = DataFolder.claim(folder.resolve(VOYAGE))) {
            trial.acknowledged("settings " + delay);
            trial.step("backing up", () -> BackupAndRestore.backUp(claimed, folder.resolve(BACKUP)));
            trial.acknowledged("backup");
            // A restore keeps the settings that it replaces only if they differ.
            trial.step("saving settings", () -> settings.write(settings.peek().withReducedMotion(true)));
            trial.step("restoring", () -> BackupAndRestore.restore(claimed, folder.resolve(BACKUP)));
        }
        Path starter = folder.resolve(UUID.randomUUID() + ".json");
        trial.step("writing a starter", () -> NewFiles.write(starter, WATCH));
        open();
    }
}
