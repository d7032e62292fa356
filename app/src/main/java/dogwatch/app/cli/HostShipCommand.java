package dogwatch.app.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Seeds;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.lan.MulticastLan;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.server.BoundPort;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.server.HostServices;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.lights.StageLights;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.phones.QrCode;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs a ship and its API, with no window. */
@Command(
        name = "host",
        description = "Runs a ship and its HTTP API, with no window. An unfinished hosted watch is continued.")
final class HostShipCommand extends Subcommand {
    private static final int HIGHEST_PORT = 65_535;

    private enum Crew {
        NONE,
        NOVICE,
        EXPERT
    }

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port. By default, the first free one from " + JoinCode.USUAL_PORT + ". 0 picks any.")
    @Nullable
    Integer port;

    @Option(
            names = "--bind",
            paramLabel = "ADDR",
            description =
                    "The address to listen on (default: loopback). 0.0.0.0 opens the ship to the LAN, with a join code.")
    @Nullable
    String bind;

    @Option(names = "--scenario", paramLabel = "NAME|FILE", description = "The watch to play (default: first-watch).")
    @Nullable
    String scenario;

    @Option(names = "--campaign", paramLabel = "NAME", description = "Host that campaign, and start it if it is new.")
    @Nullable
    String campaign;

    @Option(
            names = "--fit",
            paramLabel = "hauler|surveyor|courier",
            description = "The ship type for a new campaign (default: hauler).")
    @Nullable
    String fit;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for a new watch or campaign.")
    @Nullable
    Long seed;

    @Option(
            names = "--difficulty",
            paramLabel = "easy|normal|hard",
            description = "The difficulty of a new watch or campaign (default: normal).")
    @Nullable
    String difficulty;

    @Option(
            names = "--crew",
            paramLabel = "none|novice|expert",
            description = "The bot that plays the free stations (default: expert).")
    String crew = Keys.of(Crew.EXPERT);

    @Option(names = "--paused", description = "Wait for a game master to start the clock.")
    boolean paused;

    @Option(names = "--new", description = "Start a new watch even if one is unfinished.")
    boolean fresh;

    @Option(names = "--verified-only", description = "Refuse results that come with no recording.")
    boolean verifiedOnly;

    @Option(names = "--guarded", description = "Ask for the join code on loopback too.")
    boolean guarded;

    @Option(
            names = "--new-codes",
            description = "Make new join codes even for a continued watch. Earlier codes and tokens stop working.")
    boolean newCodes;

    @Option(
            names = "--lights",
            paramLabel = "FILE",
            description = "Control the stage lights in that file over sACN. 'dogwatch new lights FILE' writes one.")
    @Nullable
    Path lights;

    @Override
    public void run() {
        HostOptions options = options();
        Scenario asked = scenario == null ? program().scenario() : program().scenario(scenario);
        WatchDifficulty level = difficulty == null ? null : keyword("difficulty", difficulty, WatchDifficulty.class);
        LightsFile lightsFile = lights == null ? null : LightsReader.open(lights);
        try (BoundPort boundPort = BoundPort.on(options);
                Session session = program().openSession()) {
            Injector injector = Guice.createInjector(session);
            ShipView ship = campaign == null
                    ? begin(injector.getInstance(ShipHost.class), asked, level, options.roster())
                    : openCampaign(injector, campaign, level, options.roster());
            if (lights != null && lightsFile != null) {
                startLights(injector.getInstance(StageLights.class), lights, lightsFile);
            }
            ShipServer server = new ShipServer(injector.getInstance(HostServices.class), boundPort);
            session.beforeClosing(server::close);
            session.beforeClosing(new MulticastLan()
                    .announce(
                            requireNonNullElse(campaign, ship.state().scenario().name()),
                            server.addresses(),
                            server.port()));
            describe(server);
            new CountDownLatch(1).await();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void startLights(StageLights stageLights, Path path, LightsFile file) {
        err().println("Sending lights: " + file.summary() + ".");
        stageLights.start(path, file, fault -> err().println(fault.orElse("The lights are being sent again.")));
    }

    private HostOptions options() {
        if (campaign != null && (scenario != null || program().scenario != null || fresh)) {
            throw wrongUsage(
                    "--campaign cannot be used with --scenario or --new. For a new campaign, give a new name.");
        } else if (campaign == null && fit != null) {
            throw wrongUsage("--fit is only for a new --campaign.");
        }
        if (port != null && (port < 0 || port > HIGHEST_PORT)) {
            throw wrongUsage("--port must be from 0 to " + HIGHEST_PORT + ", not " + port + ".");
        }
        Skill skill = switch (keyword("crew", crew, Crew.class)) {
            case NONE -> Skill.IDLE;
            case NOVICE -> Skill.NOVICE;
            case EXPERT -> Skill.EXPERT;
        };
        try {
            return new HostOptions(
                    bind == null ? InetAddress.getLoopbackAddress() : InetAddress.getByName(bind),
                    port,
                    guarded,
                    verifiedOnly,
                    newCodes,
                    CrewSkills.of(skill));
        } catch (UnknownHostException e) {
            throw wrongUsage("--bind needs one of this machine's addresses, or 0.0.0.0, and not '" + bind + "'.");
        }
    }

    /** Begins or resumes the hosted watch. Running the same command line after a crash resumes the same watch. */
    private ShipView begin(
            ShipHost host, @Nullable Scenario asked, @Nullable WatchDifficulty level, CrewSkills crewSkills) {
        Optional<WatchTable.Saved> unfinished = fresh
                ? Optional.empty()
                : host.unfinishedHosted()
                        .join()
                        .filter(watch -> (asked == null
                                        || sameScenario(asked, watch.ship().scenario()))
                                && (level == null || level == watch.ship().difficulty())
                                && (seed == null || seed == watch.ship().seed()));
        if (unfinished.isEmpty()) {
            return host.host(
                            asked == null ? program().scenario(ScenarioReader.FIRST_WATCH) : asked,
                            requireNonNullElse(seed, Seeds.fresh()),
                            requireNonNullElse(level, WatchDifficulty.NORMAL),
                            crewSkills,
                            paused)
                    .join();
        }
        ShipView ship = host.hostAgain(unfinished.get(), crewSkills).join();
        err().println("Continuing " + ship.state().scenario().name() + " at "
                + Texts.clock(ShipTime.seconds(ship.state().now())) + ". Use --new for a new watch.");
        if (paused) {
            host.send(new GameMasterCommand.SetPaused(true)).join();
        } else if (ship.state().moderation().paused()) {
            err().println("The ship is still paused, and waits for a game master to let it run.");
        }
        return ship;
    }

    private ShipView openCampaign(
            Injector injector, String name, @Nullable WatchDifficulty level, CrewSkills crewSkills) {
        SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
        CampaignHost campaigns = injector.getInstance(CampaignHost.class);
        StartingFit chosen = fit == null ? StartingFit.HAULER : keyword("fit", fit, StartingFit.class);
        Optional<String> known = saved.find(name).join();
        String id = known.orElseGet(() -> saved.create(
                        name,
                        requireNonNullElse(seed, Seeds.fresh()),
                        requireNonNullElse(level, WatchDifficulty.NORMAL),
                        chosen)
                .join());
        ShipView ship = campaigns.openToHost(id, crewSkills, paused).join();
        CampaignView view = campaigns.view().join();
        view.skippedFiles().forEach(err()::println);
        Campaign open = view.campaign();
        err().printf(
                        Locale.ROOT,
                        "%s the campaign '%s' on day %d, on %s.%n",
                        known.isPresent() ? "Continuing" : "Beginning",
                        open.name(),
                        open.position().day(),
                        Keys.of(open.difficulty()));
        return ship;
    }

    /** A shipped scenario goes by its name, since the unfinished watch may have been begun by an earlier release. */
    private boolean sameScenario(Scenario asked, Scenario unfinished) {
        boolean shipped = scenario != null
                && NameMatcher.match(scenario, ScenarioReader.SHIPPED).isPresent();
        return shipped ? asked.name().equals(unfinished.name()) : asked.playsLike(unfinished);
    }

    private void describe(ShipServer server) {
        printLine("listening on %s", server.localAddress());
        if (server.options().guarded()) {
            if (server.options().bind() instanceof Inet4Address) {
                server.addresses().forEach(address -> printLine("address %s", Networks.url(address, server.port())));
            }
            printLine("join code %s", server.code(Replies.Role.CREW));
            printLine("game master code %s", server.code(Replies.Role.MASTER));
        }
        String page = server.phoneSeats().link();
        printLine("phone page %s", page);
        if (!server.options().bind().isLoopbackAddress()) {
            new QrCode(page).forATerminal().forEach(out()::println);
        }
        out().flush();
    }
}
