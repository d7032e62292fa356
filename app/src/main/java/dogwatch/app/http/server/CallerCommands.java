package dogwatch.app.http.server;

import dogwatch.app.format.NameMatcher;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.Optional;

/** Carries out the ship's commands that callers send, once it has checked their right to each. */
record CallerCommands(ShipHost host, GameRegistry games, ConnectedConsoles consoles, PlayerRegister players) {
    /** Returns the ship as the command has left it. */
    ShipView carryOut(ShipCommand command, Caller caller) {
        if (command instanceof CrewCommand.TakeStation take) {
            consoles.beforeTakingStation(players.actingName(caller, take.player()));
        } else if (command instanceof CrewCommand.TakeHand take) {
            consoles.beforeTakingStation(players.actingName(caller, take.player()));
        }
        return host.change(view -> allowed(command, caller, view.state())).join();
    }

    /** Returns the command with its player's name checked. Any command that is not listed here is the game master's. */
    private ShipCommand allowed(ShipCommand command, Caller caller, ShipState ship) {
        if (command instanceof CrewCommand.TakeStation take) {
            return consoles.keptSeats()
                    .claim(CrewSeat.of(take.station()), players.actingName(caller, take.player()), ship);
        } else if (command instanceof CrewCommand.TakeHand take) {
            return consoles.keptSeats()
                    .claim(new CrewSeat.AsHand(take.hand()), players.actingName(caller, take.player()), ship);
        } else if (command instanceof HandCommand control) {
            CrewRights.requireHand(caller, ship, control.hand());
        } else if (command instanceof CrewCommand.HandBack back) {
            return new CrewCommand.HandBack(players.actingName(caller, back.player()));
        } else if (command instanceof CrewCommand.DoByHand order) {
            CrewRights.requireStation(
                    caller, ship, Tasks.known(ship, order.taskId()).plan().station());
        } else if (command instanceof CrewCommand.CallBack back) {
            CrewRights.requireCallBack(caller, ship, Tasks.known(ship, back.taskId()));
        } else if (command instanceof CrewCommand.ChooseCure choice) {
            CrewRights.requireStation(
                    caller, ship, Tasks.known(ship, choice.taskId()).plan().station());
        } else if (command instanceof CrewCommand.StartRepair start) {
            CrewRights.requireStation(caller, ship, start.system().station());
        } else if (command instanceof CrewCommand.Ask ask) {
            CrewRights.requireStation(caller, ship, ask.from());
        } else if (command instanceof CrewCommand.Decide decide) {
            // A game master who names no player decides outright.
            boolean outright = caller.master() && decide.player() == null;
            return outright
                    ? decide
                    : new CrewCommand.Decide(
                            decide.decisionId(), decide.option(), players.actingName(caller, decide.player()));
        } else if (command instanceof PanelCommand control) {
            CrewRights.requireStation(caller, ship, control.station());
        } else {
            caller.needMaster();
            gameNamedBy(command).filter(type -> games.find(type).isEmpty()).ifPresent(type -> {
                throw ApiError.bad("The body has an " + NameMatcher.unknown("game", type, games.types()));
            });
        }
        return command instanceof GameMasterCommand.SetOffset offset
                ? new GameMasterCommand.SetOffset(players.named(offset.player()), offset.steps())
                : command;
    }

    private static Optional<String> gameNamedBy(ShipCommand command) {
        if (command instanceof GameMasterCommand.RaiseTask raise) {
            return Optional.ofNullable(raise.minigameId());
        }
        return command instanceof GameMasterCommand.SetGameEnabled set
                ? Optional.of(set.minigameType())
                : Optional.empty();
    }
}
