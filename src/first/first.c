/* A whole raycaster in one file. The arrow keys walk and turn, and Escape quits. To build it, type
 * `make first`, or:   cc first.c -o first $(sdl2-config --cflags --libs) -lm
 *
 * The world is a flat grid. We send a fan of rays across it and ask how far each goes before it
 * meets a wall. Each answer becomes one upright strip of the picture: the nearer, the taller.
 *
 * x runs east and y south, as on the screen. Angles are degrees: 0 is east and 90 is south. */
#include <SDL.h>
#include <math.h>
#include <stdbool.h>

/* ---- The world ---- */

enum { MAP_SIDE = 8, CELL_SIZE = 64 }; /* 8 by 8 cells, each 64 units wide, long and tall */

/* 1 is wall and 0 is floor. It is laid out as it looks, so the row comes first. */
static const int map[MAP_SIDE][MAP_SIDE] = {
    {1, 1, 1, 1, 1, 1, 1, 1}, /* row 0, in the north */
    {1, 0, 0, 0, 0, 0, 0, 1}, /* 1 */
    {1, 0, 1, 1, 0, 0, 0, 1}, /* 2 */
    {1, 0, 0, 0, 0, 0, 0, 1}, /* 3 */
    {1, 0, 0, 0, 0, 1, 0, 1}, /* 4 */
    {1, 0, 0, 0, 1, 0, 0, 1}, /* 5 */
    {1, 0, 0, 0, 0, 0, 0, 1}, /* 6 */
    {1, 1, 1, 1, 1, 1, 1, 1}, /* 7 */
};

typedef struct {
    double x, y;
} Vector;

/* The column that an x lies in, or the row that a y lies in. */
static int cell_of(double coordinate) { return (int)floor(coordinate / CELL_SIZE); }

static bool is_on_map(int cell) { return cell >= 0 && cell < MAP_SIDE; }

/* All that lies outside the map is wall too, so every ray ends somewhere. */
static bool is_wall(int column, int row) {
    return !is_on_map(column) || !is_on_map(row) || map[row][column] == 1;
}

static const double PI = 3.14159265358979323846;
static double radians(double degrees) { return degrees * PI / 180; }

/* A step of length 1 at this angle. */
static Vector heading_of(double angle) {
    return (Vector){cos(radians(angle)), sin(radians(angle))};
}

static Vector along(Vector from, Vector heading, double distance) {
    return (Vector){from.x + heading.x * distance, from.y + heading.y * distance};
}

/* ---- Walking ---- */

enum { WALK_SPEED = 128, TURN_SPEED = 120 }; /* units, and degrees, a second */
enum { BODY_RADIUS = 16 };                   /* from the middle of a square body to each side */

typedef struct {
    Vector position;
    double facing;
} Player;

/* Looks at every cell under the body. A side that rests exactly on a grid line is not over it. */
static bool body_fits(double x, double y) {
    for (int row = cell_of(y - BODY_RADIUS); row * CELL_SIZE < y + BODY_RADIUS; row++)
        for (int column = cell_of(x - BODY_RADIUS); column * CELL_SIZE < x + BODY_RADIUS; column++)
            if (is_wall(column, row)) return false;
    return true;
}

/* Where a blocked step in x, or in y, ends: with the body against that side of its own cell. */
static double against_wall(double from, double to) {
    int low_line = cell_of(from) * CELL_SIZE, high_line = low_line + CELL_SIZE;
    return to > from ? high_line - BODY_RADIUS : low_line + BODY_RADIUS;
}

/* Try x and y apart. When a wall stops one, the other goes on, and so we slide along the wall. */
static Vector slide(Vector from, Vector to) {
    if (!body_fits(to.x, from.y)) to.x = against_wall(from.x, to.x);
    if (!body_fits(to.x, to.y)) to.y = against_wall(from.y, to.y);
    return to;
}

/* `held` has a 1 for each key that is down. Speeds are multiplied by the time that has passed, so
 * a faster computer walks no faster. */
static void move_player(Player *player, const Uint8 *held, double seconds) {
    int turn = held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]; /* 1, 0 or -1 */
    int walk = held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN];
    player->facing += turn * TURN_SPEED * seconds;
    double distance = walk * WALK_SPEED * seconds;
    Vector wish = along(player->position, heading_of(player->facing), distance);
    player->position = slide(player->position, wish);
}

/* ---- Casting a ray ----
 *
 *     +-----+-----+--o--+     A wall can only begin on a grid line, so we look nowhere else.
 *     |     |     x'    |     One search visits the horizontal lines that the ray crosses (o),
 *     +-----+-o'--+-----+     another the vertical ones (x). Each stops at its first wall,
 *     |  *--x'    |     |     and the nearer of the two walls is the one that we see.
 *     +-----+-----+-----+ */

typedef struct {
    double distance;
    bool on_vertical_line;
} Hit;

static int sign_of(double number) { return number < 0 ? -1 : 1; }

/* How far a ray goes before it leaves a column (given its x parts) or a row (given its y parts). */
static double distance_to_leave(int cell, double start, double heading) {
    if (heading == 0) return INFINITY; /* it runs along this row or column for ever */
    int line = (heading > 0 ? cell + 1 : cell) * CELL_SIZE;
    return (line - start) / heading;
}

/* Go on to the next row, catch up on the columns passed on the way, and look at that cell. */
static double search_horizontal_lines(Vector from, Vector heading) {
    int column = cell_of(from.x), row = cell_of(from.y);
    while (true) {
        double distance = distance_to_leave(row, from.y, heading.y);
        row += sign_of(heading.y);
        while (is_on_map(column) && distance_to_leave(column, from.x, heading.x) < distance)
            column += sign_of(heading.x);
        if (is_wall(column, row)) return distance;
    }
}

/* The same with x and y swapped, and <= for <. At an exact corner the two searches thus agree
 * that the row changes first, and no ray slips between walls that touch only there. */
static double search_vertical_lines(Vector from, Vector heading) {
    int column = cell_of(from.x), row = cell_of(from.y);
    while (true) {
        double distance = distance_to_leave(column, from.x, heading.x);
        column += sign_of(heading.x);
        while (is_on_map(row) && distance_to_leave(row, from.y, heading.y) <= distance)
            row += sign_of(heading.y);
        if (is_wall(column, row)) return distance;
    }
}

static Hit cast_ray(Vector from, Vector heading) {
    double horizontal = search_horizontal_lines(from, heading);
    double vertical = search_vertical_lines(from, heading);
    return (Hit){.distance = fmin(horizontal, vertical), .on_vertical_line = vertical < horizontal};
}

/* ---- Drawing: the top view, at one pixel to the unit, and to its right the 3D view ---- */

enum { RAY_COUNT = 60, FIELD_OF_VIEW = 60 }; /* the fan is this many degrees wide */
enum { TOP_VIEW_SIZE = MAP_SIDE * CELL_SIZE, TILE_SIZE = CELL_SIZE - 1 }; /* gaps show the grid */
enum { VIEW_LEFT = TOP_VIEW_SIZE, VIEW_WIDTH = 720, VIEW_HEIGHT = TOP_VIEW_SIZE };
enum { HORIZON = VIEW_HEIGHT / 2, STRIP_WIDTH = VIEW_WIDTH / RAY_COUNT };
enum { HALF_LIGHT_DEPTH = 4 * CELL_SIZE }; /* a wall this far ahead is drawn half as bright */

static const SDL_Color NIGHT = {4, 12, 15, 255}, FLOOR = {22, 42, 48, 255};
static const SDL_Color WALL = {84, 112, 120, 255}, YELLOW = {255, 210, 58, 255};
static const SDL_Color GREEN = {92, 240, 154, 255}, RED = {255, 59, 78, 255};

/* A colour is red, green, blue and opacity. `light` dims it: 0 is black, and 1 leaves it alone. */
static void use_color(SDL_Renderer *screen, SDL_Color color, double light) {
    SDL_SetRenderDrawColor(screen, (Uint8)(color.r * light), (Uint8)(color.g * light),
                           (Uint8)(color.b * light), color.a);
}

static void fill_box(SDL_Renderer *screen, double left, double top, double width, double height) {
    SDL_RenderFillRect(screen, &(SDL_Rect){(int)left, (int)top, (int)width, (int)height});
}

static void draw_background(SDL_Renderer *screen) {
    use_color(screen, NIGHT, 1);
    SDL_RenderClear(screen);
    use_color(screen, FLOOR, 1);
    fill_box(screen, VIEW_LEFT, HORIZON, VIEW_WIDTH, VIEW_HEIGHT - HORIZON);
    for (int row = 0; row < MAP_SIDE; row++)
        for (int column = 0; column < MAP_SIDE; column++) {
            use_color(screen, is_wall(column, row) ? WALL : FLOOR, 1);
            fill_box(screen, column * CELL_SIZE, row * CELL_SIZE, TILE_SIZE, TILE_SIZE);
        }
}

/* Twice as deep is half as tall. `focal` is how far the eye is from the picture, in pixels. */
static double wall_height(double depth) {
    double focal = VIEW_WIDTH / 2.0 / tan(radians(FIELD_OF_VIEW / 2.0));
    return CELL_SIZE * focal / depth;
}

/* One ray, in both views. It runs through the middle of its slice of the field of view, `aside`
 * degrees right of straight ahead. So it is longer than the wall's depth, which is how far *ahead*
 * the wall is, and the cosine takes the extra away. */
static void draw_ray(SDL_Renderer *screen, Player player, int ray) {
    double aside = (ray + 0.5) * FIELD_OF_VIEW / RAY_COUNT - FIELD_OF_VIEW / 2.0;
    Vector eye = player.position, heading = heading_of(player.facing + aside);
    Hit hit = cast_ray(eye, heading);
    Vector end = along(eye, heading, hit.distance);
    SDL_Color color = hit.on_vertical_line ? RED : GREEN;
    use_color(screen, color, 1);
    SDL_RenderDrawLine(screen, (int)eye.x, (int)eye.y, (int)end.x, (int)end.y);

    double depth = hit.distance * cos(radians(aside)), height = wall_height(depth);
    use_color(screen, color, HALF_LIGHT_DEPTH / (HALF_LIGHT_DEPTH + depth));
    fill_box(screen, VIEW_LEFT + ray * STRIP_WIDTH, HORIZON - height / 2, STRIP_WIDTH, height);
}

static void draw_frame(SDL_Renderer *screen, Player player) {
    draw_background(screen);
    for (int ray = 0; ray < RAY_COUNT; ray++) draw_ray(screen, player, ray);
    use_color(screen, YELLOW, 1);
    fill_box(screen, player.position.x - BODY_RADIUS, player.position.y - BODY_RADIUS,
             2 * BODY_RADIUS, 2 * BODY_RADIUS);
    SDL_RenderPresent(screen);
}

/* ---- The loop ---- */

static const Player START = {.position = {96, 416}, .facing = -40};
static const double LONGEST_FRAME = 0.1; /* seconds, or a stall could carry us through a wall */

/* Listen, move, draw, and again. Taking the events also keeps `held` up to date. */
static void play(SDL_Renderer *screen) {
    const Uint8 *held = SDL_GetKeyboardState(NULL);
    Player player = START;
    Uint32 before = SDL_GetTicks();
    while (true) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type == SDL_QUIT || held[SDL_SCANCODE_ESCAPE]) return;
        Uint32 now = SDL_GetTicks(); /* in thousandths of a second */
        move_player(&player, held, fmin((now - before) / 1000.0, LONGEST_FRAME));
        before = now;
        draw_frame(screen, player);
        SDL_Delay(1); /* let the processor rest */
    }
}

int main(int argc, char *argv[]) {
    (void)argc, (void)argv; /* unused, but SDL asks for this form of main */
    SDL_Window *window;
    SDL_Renderer *screen;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1"); /* show each frame whole, in step with the display */
    if (SDL_Init(SDL_INIT_VIDEO) < 0 ||
        SDL_CreateWindowAndRenderer(VIEW_LEFT + VIEW_WIDTH, VIEW_HEIGHT, 0, &window, &screen) < 0) {
        SDL_Log("Cannot open a window: %s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "A first raycaster: the arrow keys walk and turn");
    play(screen);
    SDL_Quit();
    return 0;
}
