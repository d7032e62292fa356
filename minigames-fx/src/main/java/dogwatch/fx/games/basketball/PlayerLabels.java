package dogwatch.fx.games.basketball;

import dogwatch.fx.board.LocalSeats;
import dogwatch.fx.instruments.hoops.PlayerLook;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.SeatControl;
import dogwatch.sim.games.basketball.Team;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;

/** The names, faces and colours that identify the athletes, teams and people. */
record PlayerLabels(Look look, LocalSeats<?> seating, List<SeatControl> benches) {
    private static final List<PlayerLook> FACES = List.of(
            PlayerLook.MATE,
            PlayerLook.BOSUN,
            PlayerLook.QUARTERMASTER,
            PlayerLook.TANAKA,
            PlayerLook.LINDQVIST,
            PlayerLook.OKAFOR);

    static PlayerLook face(Athlete athlete) {
        return FACES.get(athlete.number());
    }

    static TeamKit kit(Team team) {
        return team == Team.HOME ? TeamKit.HOME : TeamKit.AWAY;
    }

    String name(Athlete athlete) {
        return look.texts().name("face", face(athlete));
    }

    /** Returns a team's name, which between rivals has its player's number or, across consoles, is its player's name. */
    String name(Team team) {
        String name = look.texts().name("team", team);
        boolean rivals = (twoPeople() || seating.shared()) && benches.get(1).team() == Team.AWAY;
        if (rivals && seating.shared()) {
            return seating.shortName(new Seat(Keys.position(team)));
        }
        return rivals ? named(new Seat(Keys.position(team)), name) : name;
    }

    boolean twoPeople() {
        return seating.people().size() > 1;
    }

    /** Prefixes the words with the player's number if two people are playing. */
    String named(Seat seat, String words) {
        return twoPeople() ? look.text("player.named", seat.index() + 1, words) : words;
    }

    Tone tone(Seat seat) {
        return seating.toneOf(seat);
    }
}
