<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>Carom</name>
    <message>
        <source>balls are in lasting contact from t = {:.6g} s, so {:.6g} s would take {:.3g} steps, past the limit of 10^9 in one run; choose a larger step.dt or an earlier end</source>
        <extracomment>core/balls</extracomment>
        <translation>hay bolas en contacto permanente desde t = {:.6g} s, así que {:.6g} s exigirían {:.3g} pasos, más del límite de 10^9 por simulación; aumenta step.dt o termina antes</translation>
    </message>
    <message>
        <source>At t = {:.7g} s jammed balls collided endlessly, and were stopped. Give them room, or lower the restitution.</source>
        <extracomment>core/balls</extracomment>
        <translation>En t = {:.7g} s unas bolas atascadas chocaban sin fin y se detuvieron. Dales espacio o reduce la restitución.</translation>
    </message>
    <message>
        <source>The time step is far too long for this scene. Set step.dt to {:.1g} s or less.</source>
        <extracomment>core/balls</extracomment>
        <translation>El paso de tiempo es demasiado largo para esta escena. Pon step.dt en {:.1g} s o menos.</translation>
    </message>
    <message>
        <source>The energy has drifted by up to {:.3g}%. {}</source>
        <extracomment>core/balls</extracomment>
        <translation>La energía ha derivado hasta un {:.3g}&#xa0;%. {}</translation>
    </message>
    <message>
        <source>Choose a smaller naive.dt, or the auto engine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Reduce naive.dt o elige el motor auto.</translation>
    </message>
    <message>
        <source>Choose a smaller step.dt.</source>
        <extracomment>core/balls</extracomment>
        <translation>Reduce step.dt.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, or it would have crushed what is in its way.</source>
        <extracomment>core/balls</extracomment>
        <translation>El pistón {} se detuvo en t = {:.7g} s; si no, habría aplastado lo que tiene delante.</translation>
    </message>
    <message>
        <source>Piston {} halted at t = {:.7g} s, at the end of the box.</source>
        <extracomment>core/balls</extracomment>
        <translation>El pistón {} se detuvo en t = {:.7g} s, al final de la caja.</translation>
    </message>
    <message>
        <source>Total energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <extracomment>core/balls</extracomment>
        <translation>Momento total, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <extracomment>core/balls</extracomment>
        <translation>Momento total, y</translation>
    </message>
    <message>
        <source>Temperature</source>
        <extracomment>core/balls</extracomment>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Mean pressure</source>
        <extracomment>core/balls</extracomment>
        <translation>Presión media</translation>
    </message>
    <message>
        <source>Moving balls</source>
        <extracomment>core/balls</extracomment>
        <translation>Bolas móviles</translation>
    </message>
    <message>
        <source>Ball&apos;s x</source>
        <extracomment>core/balls</extracomment>
        <translation>x de la bola</translation>
    </message>
    <message>
        <source>Ball&apos;s y</source>
        <extracomment>core/balls</extracomment>
        <translation>y de la bola</translation>
    </message>
    <message>
        <source>Ball&apos;s vx</source>
        <extracomment>core/balls</extracomment>
        <translation>vx de la bola</translation>
    </message>
    <message>
        <source>Ball&apos;s vy</source>
        <extracomment>core/balls</extracomment>
        <translation>vy de la bola</translation>
    </message>
    <message>
        <source>Energy lost in impacts</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía perdida en choques</translation>
    </message>
    <message>
        <source>Energy lost to drag</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía perdida por arrastre</translation>
    </message>
    <message>
        <source>Energy lost to flocking</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía perdida por la bandada</translation>
    </message>
    <message>
        <source>Energy lost to edits</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía perdida por ediciones</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía de rotación</translation>
    </message>
    <message>
        <source>Translational energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía de traslación</translation>
    </message>
    <message>
        <source>Energy lost to friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía perdida por rozamiento</translation>
    </message>
    <message>
        <source>Ball&apos;s spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Giro de la bola</translation>
    </message>
    <message>
        <source>Heat in</source>
        <extracomment>core/balls</extracomment>
        <translation>Calor recibido</translation>
    </message>
    <message>
        <source>Work in</source>
        <extracomment>core/balls</extracomment>
        <translation>Trabajo recibido</translation>
    </message>
    <message>
        <source>Piston&apos;s position</source>
        <extracomment>core/balls</extracomment>
        <translation>Posición del pistón</translation>
    </message>
    <message>
        <source>Piston&apos;s velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Velocidad del pistón</translation>
    </message>
    <message>
        <source>Pressure on the piston</source>
        <extracomment>core/balls</extracomment>
        <translation>Presión sobre el pistón</translation>
    </message>
    <message>
        <source>Area</source>
        <extracomment>core/balls</extracomment>
        <translation>Área</translation>
    </message>
    <message>
        <source>Pistons&apos; kinetic energy</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía cinética de los pistones</translation>
    </message>
    <message>
        <source>Energy in springs</source>
        <extracomment>core/balls</extracomment>
        <translation>Energía elástica</translation>
    </message>
    <message>
        <source>Tension on the ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Tensión sobre la bola</translation>
    </message>
    <message>
        <source>{} is {}, but must be a whole number, 0 or more</source>
        <extracomment>core/balls</extracomment>
        <translation>{} es {}, pero debe ser un entero, 0 o más</translation>
    </message>
    <message>
        <source>{} has {}, which is outside the range of float precision</source>
        <extracomment>core/balls</extracomment>
        <translation>{} contiene {}, que está fuera del rango de la precisión float</translation>
    </message>
    <message>
        <source>{}.radius is {} m, but {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.radius es {} m, pero {}</translation>
    </message>
    <message>
        <source>the box is only {} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>la caja solo mide {} m</translation>
    </message>
    <message>
        <source>a wrapped box must be more than two diameters across, and this one is {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>una caja periódica debe medir más de dos diámetros, y esta mide {} m</translation>
    </message>
    <message>
        <source>rounding would swallow a ball under {:g} m in a scene {:g} m across</source>
        <extracomment>core/balls</extracomment>
        <translation>el redondeo se tragaría una bola de menos de {:g} m en una escena de {:g} m</translation>
    </message>
    <message>
        <source>{}.spin is {} rad/s, so the rim would move faster than light</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.spin es {} rad/s, así que el borde iría más rápido que la luz</translation>
    </message>
    <message>
        <source>the naive engine has no friction, but {} has some of its own; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor naive no tiene rozamiento, pero {} tiene el suyo; elige auto, event o step</translation>
    </message>
    <message>
        <source>{} is {}{}, but must be from {:.9g} to {:.9g}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} es {}{}, pero debe estar entre {:.9g} y {:.9g}</translation>
    </message>
    <message>
        <source>the magnitude of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el módulo de {}</translation>
    </message>
    <message>
        <source>x of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>x de {}</translation>
    </message>
    <message>
        <source>y of {}</source>
        <extracomment>core/balls</extracomment>
        <translation>y de {}</translation>
    </message>
    <message>
        <source>at this dt, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>con este dt, {}</translation>
    </message>
    <message>
        <source>that makes {:.10g} balls, but the limit is 1,000,000</source>
        <extracomment>core/balls</extracomment>
        <translation>eso da {:.10g} bolas, pero el límite es 1&#x202f;000&#x202f;000</translation>
    </message>
    <message>
        <source>{} has no length: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} no tiene longitud: sus dos extremos son el mismo punto</translation>
    </message>
    <message>
        <source>{} has no length: it runs from {}° to {}°. A whole circle runs from 0° to 360°</source>
        <extracomment>core/balls</extracomment>
        <translation>{} no tiene longitud: va de {}° a {}°. Un círculo completo va de 0° a 360°</translation>
    </message>
    <message>
        <source>the speed at {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la rapidez con {}</translation>
    </message>
    <message>
        <source>{}.region reaches ({}, {}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.region llega a ({}, {}), fuera de la caja de {} × {} m</translation>
    </message>
    <message>
        <source>{}.temperature needs a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.temperature necesita una caja con lados, así que box.edges debe ser paredes (&quot;walls&quot;)</translation>
    </message>
    <message>
        <source>that makes {}, but the limit is {}</source>
        <extracomment>core/balls</extracomment>
        <translation>eso da {}, pero el límite es {}</translation>
    </message>
    <message>
        <source>the event engine has no links, as it needs balls to fly freely between collisions; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor event no tiene enlaces, pues necesita que las bolas vuelen libres entre choques; elige auto o step</translation>
    </message>
    <message>
        <source>the naive engine has no links; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor naive no tiene enlaces; elige auto o step</translation>
    </message>
    <message>
        <source>the springs are too stiff, or too strongly damped, for a step of {:.3g} s; set step.dt to {:.1g} s or less</source>
        <extracomment>core/balls</extracomment>
        <translation>los muelles son demasiado rígidos o amortiguados para un paso de {:.3g} s; pon step.dt en {:.1g} s o menos</translation>
    </message>
    <message>
        <source>the naive engine has no thermal walls; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor naive no tiene paredes térmicas; elige auto, event o step</translation>
    </message>
    <message>
        <source>the naive engine has no pistons; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor naive no tiene pistones; elige auto, event o step</translation>
    </message>
    <message>
        <source>the exact engine is for blocks; balls take auto, event, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor exact es para bloques; las bolas admiten auto, event, step o naive</translation>
    </message>
    <message>
        <source>the {} engine has no flocking; choose auto or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor {} no tiene bandadas; elige auto o step</translation>
    </message>
    <message>
        <source>the naive engine has no friction; choose auto, event or step</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor naive no tiene rozamiento; elige auto, event o step</translation>
    </message>
    <message>
        <source>the event engine has no drag or wind; choose auto, step or naive</source>
        <extracomment>core/balls</extracomment>
        <translation>el motor event no tiene arrastre ni viento; elige auto, step o naive</translation>
    </message>
    <message>
        <source>by ball {} the overlapping pairs pass the limit of 100,000 and 10 for each ball; spread the balls out</source>
        <extracomment>core/balls</extracomment>
        <translation>en la bola {} los pares solapados superan el límite de 100&#x202f;000 más 10 por bola; separa las bolas</translation>
    </message>
    <message>
        <source>flock.range is {} m, so each of {} boids sees about {:.0f} others, past the limit of 10^8 in all; shorten the range</source>
        <extracomment>core/balls</extracomment>
        <translation>flock.range es {} m, así que cada uno de los {} boids ve a unos {:.0f} más, por encima del límite total de 10^8; acorta el alcance</translation>
    </message>
    <message>
        <source>there is no room for a ball of radius {} m</source>
        <extracomment>core/balls</extracomment>
        <translation>no hay sitio para una bola de radio {} m</translation>
    </message>
    <message>
        <source>there is no {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{} no existe</translation>
    </message>
    <message>
        <source>that wall lies outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>esa pared queda fuera de la caja</translation>
    </message>
    <message>
        <source>that arc would reach ({:g}, {:g}), outside the box</source>
        <extracomment>core/balls</extracomment>
        <translation>ese arco llegaría a ({:g}, {:g}), fuera de la caja</translation>
    </message>
    <message>
        <source>the piston would jump past balls; drag it there, or give it a velocity and a stop</source>
        <extracomment>core/balls</extracomment>
        <translation>el pistón saltaría por encima de bolas; arrástralo hasta allí o dale una velocidad y un tope</translation>
    </message>
    <message>
        <source>there is no room for the balls where their links would then put them</source>
        <extracomment>core/balls</extracomment>
        <translation>no hay sitio para las bolas donde las dejarían sus enlaces</translation>
    </message>
    <message>
        <source>Ball {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>La bola {}</translation>
    </message>
    <message>
        <source>Piston {}</source>
        <extracomment>core/balls/event</extracomment>
        <translation>El pistón {}</translation>
    </message>
    <message>
        <source>the end of the box</source>
        <extracomment>core/balls/event</extracomment>
        <translation>el extremo de la caja</translation>
    </message>
    <message>
        <source>another</source>
        <extracomment>core/balls/event</extracomment>
        <translation>otro</translation>
    </message>
    <message>
        <source>At t = {:.7g} s a ball moves too fast for double precision to tell one moment from the next.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>En t = {:.7g} s una bola va tan rápido que la precisión double no distingue un instante del siguiente.</translation>
    </message>
    <message>
        <source>jammed</source>
        <extracomment>core/balls/event</extracomment>
        <translation>atascada</translation>
    </message>
    <message>
        <source>{} lies on {} from t = {:.7g} s. A lasting contact has no separate collisions to follow; the auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>{} reposa sobre {} desde t = {:.7g} s. Un contacto permanente no tiene choques separados; los motores auto y step continúan.</translation>
    </message>
    <message>
        <source>in an inelastic collapse</source>
        <extracomment>core/balls/event</extracomment>
        <translation>en un colapso inelástico</translation>
    </message>
    <message>
        <source>Ball {} is {} at t = {:.7g} s: it collides endlessly with no room to move. The auto and step engines go on.</source>
        <extracomment>core/balls/event</extracomment>
        <translation>La bola {} está {} en t = {:.7g} s: choca sin fin y sin sitio para moverse. Los motores auto y step continúan.</translation>
    </message>
    <message>
        <source>{}: 1 ball of radius {} does not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: 1 bola de radio {} no cabe en {:g} × {:g} m: {}</translation>
    </message>
    <message>
        <source>{}: {} balls of radius {} do not fit in {:g} × {:g} m: {}</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: {} bolas de radio {} no caben en {:g} × {:g} m: {}</translation>
    </message>
    <message>
        <source>the region is narrower than a ball</source>
        <extracomment>core/balls</extracomment>
        <translation>la región es más estrecha que una bola</translation>
    </message>
    <message>
        <source>they would cover {:.0f}% of it, and there is room for about {:.0f}</source>
        <extracomment>core/balls</extracomment>
        <translation>cubrirían el {:.0f}&#xa0;%, y hay sitio para unas {:.0f}</translation>
    </message>
    <message>
        <source>room was found for {}</source>
        <extracomment>core/balls</extracomment>
        <translation>se encontró sitio para {}</translation>
    </message>
    <message>
        <source>the left wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>la pared izquierda</translation>
    </message>
    <message>
        <source>the right wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>la pared derecha</translation>
    </message>
    <message>
        <source>the floor</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>el suelo</translation>
    </message>
    <message>
        <source>the ceiling</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>el techo</translation>
    </message>
    <message>
        <source>a wall</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>una pared</translation>
    </message>
    <message>
        <source>an arc</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>un arco</translation>
    </message>
    <message>
        <source>a peg</source>
        <extracomment>core/balls/geometry</extracomment>
        <translation>un clavo</translation>
    </message>
    <message>
        <source>{}.{} is {}, but there is no such ball: the scene has {}, counted from 0</source>
        <extracomment>core/balls</extracomment>
        <translation>{}.{} es {}, pero esa bola no existe: la escena tiene {}, contadas desde 0</translation>
    </message>
    <message>
        <source>{} joins ball {} to itself; give another ball, or an anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>{} une la bola {} consigo misma; indica otra bola o un anclaje</translation>
    </message>
    <message>
        <source>{} has a length of 0: its two ends are the same point</source>
        <extracomment>core/balls</extracomment>
        <translation>{} tiene longitud 0: sus dos extremos son el mismo punto</translation>
    </message>
    <message>
        <source>in this wrapped box, {}</source>
        <extracomment>core/balls</extracomment>
        <translation>en esta caja periódica, {}</translation>
    </message>
    <message>
        <source>{}: they are {:.6g} m apart. Move one, or leave the length out</source>
        <extracomment>core/balls</extracomment>
        <translation>{}: están a {:.6g} m. Mueve uno u omite la longitud</translation>
    </message>
    <message>
        <source>{} is a rod of {} m, which does not fit its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} es una varilla de {} m, que no encaja entre sus extremos</translation>
    </message>
    <message>
        <source>{} is a string of {} m, which does not reach its ends</source>
        <extracomment>core/balls</extracomment>
        <translation>{} es una cuerda de {} m, que no llega a sus extremos</translation>
    </message>
    <message>
        <source>{} at ({}, {}) does not lie within the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>{} en ({}, {}) no queda dentro de la caja de {} × {} m</translation>
    </message>
    <message>
        <source>the end of wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el extremo de la pared {}</translation>
    </message>
    <message>
        <source>arc {} reaches ({:g}, {:g}), outside the {} × {} m box</source>
        <extracomment>core/balls</extracomment>
        <translation>el arco {} llega a ({:g}, {:g}), fuera de la caja de {} × {} m</translation>
    </message>
    <message>
        <source>ball {} of radius {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la bola {} de radio {}</translation>
    </message>
    <message>
        <source>ball {} at ({}, {}) overlaps {} by {:.3g} m; move one of them, or set allow_overlap</source>
        <extracomment>core/balls</extracomment>
        <translation>la bola {} en ({}, {}) se solapa con {} en {:.3g} m; mueve uno de los dos o activa allow_overlap</translation>
    </message>
    <message>
        <source>The step is too long for this drag: each one overshoots more than the last, and a speed has grown without bound.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>El paso es demasiado largo para este arrastre: cada uno se pasa más que el anterior, y una velocidad ha crecido sin límite.</translation>
    </message>
    <message>
        <source>Balls were still bouncing after {} looks in one step, so the step never ends.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>Las bolas seguían rebotando tras {} comprobaciones en un paso, así que el paso no acaba nunca.</translation>
    </message>
    <message>
        <source>The run has reached the limit of 10^9 steps.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La simulación ha alcanzado el límite de 10^9 pasos.</translation>
    </message>
    <message>
        <source>Ball {} has passed through the side of the box.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La bola {} ha atravesado el lado de la caja.</translation>
    </message>
    <message>
        <source>Ball {} has passed through {}: it moved {:.3g} m in one step.</source>
        <extracomment>core/balls/naive</extracomment>
        <translation>La bola {} ha atravesado {}: avanzó {:.3g} m en un paso.</translation>
    </message>
    <message>
        <source>ball {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la bola {}</translation>
    </message>
    <message>
        <source>balls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>las bolas {}</translation>
    </message>
    <message>
        <source>{} balls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} bolas</translation>
    </message>
    <message>
        <source>peg {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el clavo {}</translation>
    </message>
    <message>
        <source>pegs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los clavos {}</translation>
    </message>
    <message>
        <source>{} pegs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} clavos</translation>
    </message>
    <message>
        <source>wall {}</source>
        <extracomment>core/balls</extracomment>
        <translation>la pared {}</translation>
    </message>
    <message>
        <source>walls {}</source>
        <extracomment>core/balls</extracomment>
        <translation>las paredes {}</translation>
    </message>
    <message>
        <source>{} walls</source>
        <extracomment>core/balls</extracomment>
        <translation>{} paredes</translation>
    </message>
    <message>
        <source>arc {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el arco {}</translation>
    </message>
    <message>
        <source>arcs {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los arcos {}</translation>
    </message>
    <message>
        <source>{} arcs</source>
        <extracomment>core/balls</extracomment>
        <translation>{} arcos</translation>
    </message>
    <message>
        <source>piston {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el pistón {}</translation>
    </message>
    <message>
        <source>pistons {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los pistones {}</translation>
    </message>
    <message>
        <source>{} pistons</source>
        <extracomment>core/balls</extracomment>
        <translation>{} pistones</translation>
    </message>
    <message>
        <source>link {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el enlace {}</translation>
    </message>
    <message>
        <source>links {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los enlaces {}</translation>
    </message>
    <message>
        <source>{} links</source>
        <extracomment>core/balls</extracomment>
        <translation>{} enlaces</translation>
    </message>
    <message>
        <source>fill {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el relleno {}</translation>
    </message>
    <message>
        <source>fills {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los rellenos {}</translation>
    </message>
    <message>
        <source>{} fills</source>
        <extracomment>core/balls</extracomment>
        <translation>{} rellenos</translation>
    </message>
    <message>
        <source>change {}</source>
        <extracomment>core/balls</extracomment>
        <translation>el cambio {}</translation>
    </message>
    <message>
        <source>changes {}</source>
        <extracomment>core/balls</extracomment>
        <translation>los cambios {}</translation>
    </message>
    <message>
        <source>{} changes</source>
        <extracomment>core/balls</extracomment>
        <translation>{} cambios</translation>
    </message>
    <message>
        <source>Restitution</source>
        <extracomment>core/balls</extracomment>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>In place of the scene&apos;s. If both bodies have one, the smaller counts.</source>
        <extracomment>core/balls</extracomment>
        <translation>En lugar del valor de la escena. Si ambos cuerpos tienen uno, cuenta el menor.</translation>
    </message>
    <message>
        <source>Friction</source>
        <extracomment>core/balls</extracomment>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Makes it a thermal wall: balls leave it as from a gas this hot.</source>
        <extracomment>core/balls</extracomment>
        <translation>La convierte en pared térmica: las bolas salen como de un gas a esta temperatura.</translation>
    </message>
    <message>
        <source>Spin</source>
        <extracomment>core/balls</extracomment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Anticlockwise. Only friction changes it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Antihorario. Solo el rozamiento lo cambia.</translation>
    </message>
    <message>
        <source>Inertia</source>
        <extracomment>core/balls</extracomment>
        <translation>Inercia</translation>
    </message>
    <message>
        <source>I / (m r²): 0.5 is a disc, 0.4 a solid sphere, 1 a hoop.</source>
        <extracomment>core/balls</extracomment>
        <translation>I / (m r²): 0.5 es un disco, 0.4 una esfera maciza, 1 un aro.</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>core/balls</extracomment>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Of the centre.</source>
        <extracomment>core/balls</extracomment>
        <translation>Del centro.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <extracomment>core/balls</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>y points up.</source>
        <extracomment>core/balls</extracomment>
        <translation>y apunta hacia arriba.</translation>
    </message>
    <message>
        <source>Radius</source>
        <extracomment>core/balls</extracomment>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Half its width.</source>
        <extracomment>core/balls</extracomment>
        <translation>La mitad de su anchura.</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>core/balls</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>It does not depend on the radius.</source>
        <extracomment>core/balls</extracomment>
        <translation>No depende del radio.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>core/balls</extracomment>
        <translation>Fija</translation>
    </message>
    <message>
        <source>A peg: it never moves, and bounces as a wall does.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un clavo: nunca se mueve y hace rebotar como una pared.</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>core/balls</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Shown on the ball, and in legends.</source>
        <extracomment>core/balls</extracomment>
        <translation>Aparece en la bola y en las leyendas.</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>core/balls</extracomment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Without one, the window chooses.</source>
        <extracomment>core/balls</extracomment>
        <translation>Si falta, lo elige la ventana.</translation>
    </message>
    <message>
        <source>Turned by</source>
        <extracomment>core/balls</extracomment>
        <translation>Girada</translation>
    </message>
    <message>
        <source>Anticlockwise. It only places the ball&apos;s mark.</source>
        <extracomment>core/balls</extracomment>
        <translation>Antihorario. Solo sitúa la marca de la bola.</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>core/balls</extracomment>
        <translation>Desde</translation>
    </message>
    <message>
        <source>One end of a thin segment, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un extremo de un segmento fino, sólido por ambos lados.</translation>
    </message>
    <message>
        <source>To</source>
        <extracomment>core/balls</extracomment>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Its other end.</source>
        <extracomment>core/balls</extracomment>
        <translation>Su otro extremo.</translation>
    </message>
    <message>
        <source>Centre</source>
        <extracomment>core/balls</extracomment>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Of a thin curved wall, solid on both sides.</source>
        <extracomment>core/balls</extracomment>
        <translation>De una pared curva y fina, sólida por ambos lados.</translation>
    </message>
    <message>
        <source>Of the circle that it is part of.</source>
        <extracomment>core/balls</extracomment>
        <translation>Del círculo del que forma parte.</translation>
    </message>
    <message>
        <source>It runs anticlockwise from here: 0 is right, 90 is up.</source>
        <extracomment>core/balls</extracomment>
        <translation>Desde aquí va en sentido antihorario: 0 es derecha, 90 arriba.</translation>
    </message>
    <message>
        <source>From 180 to 360 is a bowl, and from 0 to 360 a whole circle.</source>
        <extracomment>core/balls</extracomment>
        <translation>De 180 a 360 es un cuenco; de 0 a 360, un círculo completo.</translation>
    </message>
    <message>
        <source>Slides along</source>
        <extracomment>core/balls</extracomment>
        <translation>Desliza en</translation>
    </message>
    <message>
        <source>It spans the box the other way.</source>
        <extracomment>core/balls</extracomment>
        <translation>Cruza la caja en la otra dirección.</translation>
    </message>
    <message>
        <source>Along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>A lo largo de su eje.</translation>
    </message>
    <message>
        <source>A driven piston keeps it, whatever hits it.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un pistón accionado la mantiene, choque lo que choque.</translation>
    </message>
    <message>
        <source>With one it is free, and collisions move it. With none it is driven.</source>
        <extracomment>core/balls</extracomment>
        <translation>Con masa es libre y los choques lo mueven. Sin ella es accionado.</translation>
    </message>
    <message>
        <source>Load</source>
        <extracomment>core/balls</extracomment>
        <translation>Carga</translation>
    </message>
    <message>
        <source>A constant force on a free piston, along its axis.</source>
        <extracomment>core/balls</extracomment>
        <translation>Una fuerza constante sobre un pistón libre, a lo largo de su eje.</translation>
    </message>
    <message>
        <source>Stop at</source>
        <extracomment>core/balls</extracomment>
        <translation>Tope en</translation>
    </message>
    <message>
        <source>A driven piston halts here.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un pistón accionado se detiene aquí.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <extracomment>core/balls</extracomment>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>A driven piston swings this far each way, as a sine.</source>
        <extracomment>core/balls</extracomment>
        <translation>Un pistón accionado oscila esta distancia a cada lado, como un seno.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <extracomment>core/balls</extracomment>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Of its swing.</source>
        <extracomment>core/balls</extracomment>
        <translation>De su oscilación.</translation>
    </message>
    <message>
        <source>Phase</source>
        <extracomment>core/balls</extracomment>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Where in its swing it starts.</source>
        <extracomment>core/balls</extracomment>
        <translation>En qué punto de su oscilación empieza.</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>core/balls</extracomment>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>A rod keeps its length, a string can go slack, and a spring stretches.</source>
        <extracomment>core/balls</extracomment>
        <translation>Una varilla conserva su longitud, una cuerda puede aflojarse y un muelle se estira.</translation>
    </message>
    <message>
        <source>Ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Its number, counted from 0.</source>
        <extracomment>core/balls</extracomment>
        <translation>Su número, contado desde 0.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <extracomment>core/balls</extracomment>
        <translation>Anclaje</translation>
    </message>
    <message>
        <source>The fixed point that it hangs from.</source>
        <extracomment>core/balls</extracomment>
        <translation>El punto fijo del que cuelga.</translation>
    </message>
    <message>
        <source>Other ball</source>
        <extracomment>core/balls</extracomment>
        <translation>Otra bola</translation>
    </message>
    <message>
        <source>In place of an anchor.</source>
        <extracomment>core/balls</extracomment>
        <translation>En lugar de un anclaje.</translation>
    </message>
    <message>
        <source>Length</source>
        <extracomment>core/balls</extracomment>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>A spring&apos;s at rest. Without one, the distance at the start.</source>
        <extracomment>core/balls</extracomment>
        <translation>En un muelle, la natural. Si falta, la distancia inicial.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <extracomment>core/balls</extracomment>
        <translation>Rigidez</translation>
    </message>
    <message>
        <source>Of a spring.</source>
        <extracomment>core/balls</extracomment>
        <translation>De un muelle.</translation>
    </message>
    <message>
        <source>Damping</source>
        <extracomment>core/balls</extracomment>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Of a spring: a force against its rate of stretching.</source>
        <extracomment>core/balls</extracomment>
        <translation>De un muelle: una fuerza opuesta a su velocidad de estiramiento.</translation>
    </message>
    <message>
        <source>Of a string that snaps taut.</source>
        <extracomment>core/balls</extracomment>
        <translation>De una cuerda que se tensa de golpe.</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.{1} exclude each other: a piston with a mass is free, and only a driven one takes {1}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass y {0}.{1} se excluyen: un pistón con masa es libre, y solo uno accionado admite {1}</translation>
    </message>
    <message>
        <source>{0}.mass and {0}.frequency exclude each other: a piston with a mass is free, and only a driven one swings</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.mass y {0}.frequency se excluyen: un pistón con masa es libre, y solo uno accionado oscila</translation>
    </message>
    <message>
        <source>{0}.load needs {0}.mass: a piston with no mass is driven, and no force moves it</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{0}.load necesita {0}.mass: un pistón sin masa es accionado, y ninguna fuerza lo mueve</translation>
    </message>
    <message>
        <source>{} spans a box with sides, so box.edges must be &quot;walls&quot;</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{} cruza una caja con lados, así que box.edges debe ser paredes (&quot;walls&quot;)</translation>
    </message>
    <message>
        <source>the acceleration by {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>la aceleración debida a {}</translation>
    </message>
    <message>
        <source>the peak speed at {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>la rapidez máxima con {}</translation>
    </message>
    <message>
        <source>{}.{} is {} m, {}, which spans 0 to {} m along {}</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>{}.{} es {} m, {}, que va de 0 a {} m en {}</translation>
    </message>
    <message>
        <source>which is outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>fuera de la caja</translation>
    </message>
    <message>
        <source>so it would swing outside the box</source>
        <extracomment>core/balls/piston</extracomment>
        <translation>así que oscilaría fuera de la caja</translation>
    </message>
    <message>
        <source>The time step is too small to change the clock at this time. Choose a larger step.dt.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>El paso de tiempo es demasiado pequeño para mover el reloj en este instante. Aumenta step.dt.</translation>
    </message>
    <message>
        <source>A ball&apos;s speed has grown past the range of the engine&apos;s numbers.</source>
        <extracomment>core/balls/step</extracomment>
        <translation>La rapidez de una bola ha superado el rango de los números del motor.</translation>
    </message>
    <message>
        <source>Small block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Posición del bloque pequeño</translation>
    </message>
    <message>
        <source>Big block&apos;s position</source>
        <extracomment>core/blocks</extracomment>
        <translation>Posición del bloque grande</translation>
    </message>
    <message>
        <source>Small block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Velocidad del bloque pequeño</translation>
    </message>
    <message>
        <source>Big block&apos;s velocity</source>
        <extracomment>core/blocks</extracomment>
        <translation>Velocidad del bloque grande</translation>
    </message>
    <message>
        <source>Small block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Momento del bloque pequeño</translation>
    </message>
    <message>
        <source>Big block&apos;s momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Momento del bloque grande</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <extracomment>core/blocks</extracomment>
        <translation>Momento total</translation>
    </message>
    <message>
        <source>Small block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Energía cinética del bloque pequeño</translation>
    </message>
    <message>
        <source>Big block&apos;s kinetic energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>Energía cinética del bloque grande</translation>
    </message>
    <message>
        <source>√mass × velocity, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masa × velocidad, bloque pequeño</translation>
    </message>
    <message>
        <source>√mass × velocity, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masa × velocidad, bloque grande</translation>
    </message>
    <message>
        <source>√mass × position, small block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masa × posición, bloque pequeño</translation>
    </message>
    <message>
        <source>√mass × position, big block</source>
        <extracomment>core/blocks</extracomment>
        <translation>√masa × posición, bloque grande</translation>
    </message>
    <message>
        <source>these blocks have no last collision: they go on colliding for all time, ever more gently; give a time to stop at (--until)</source>
        <extracomment>core/blocks</extracomment>
        <translation>estos bloques no tienen un último choque: siguen chocando siempre, cada vez más suave; indica un tiempo final (--until)</translation>
    </message>
    <message>
        <source>Inelastic collapse: infinitely many collisions fit in before {} s, and leave both blocks at rest against the wall.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Colapso inelástico: caben infinitos choques antes de {} s, y dejan ambos bloques en reposo contra la pared.</translation>
    </message>
    <message>
        <source>A collision now changes the velocities by less than their last digit, so the same two would repeat for ever. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un choque cambia ya las velocidades menos que su última cifra, así que los dos mismos se repetirían siempre. El motor exact no tiene ese límite.</translation>
    </message>
    <message>
        <source>The collisions went on far past their true number, or past the limit of 10^11. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Los choques superaron con mucho su número real, o el límite de 10^11. El motor exact no tiene ese límite.</translation>
    </message>
    <message>
        <source>The next collision is further off than this precision can count. The exact engine has no such limit.</source>
        <extracomment>core/blocks</extracomment>
        <translation>El próximo choque está más lejos de lo que esta precisión puede contar. El motor exact no tiene ese límite.</translation>
    </message>
    <message>
        <source>that collision is past the exact engine&apos;s limit: the blocks follow a path so unstable that each collision needs more digits than the one before</source>
        <extracomment>core/blocks/exact</extracomment>
        <translation>ese choque supera el límite del motor exact: la trayectoria de los bloques es tan inestable que cada choque necesita más cifras que el anterior</translation>
    </message>
    <message>
        <source>by {} s the blocks are outside the range of double precision; the exact engine takes any time</source>
        <extracomment>core/blocks</extracomment>
        <translation>a los {} s los bloques están fuera del rango de la precisión double; el motor exact admite cualquier tiempo</translation>
    </message>
    <message>
        <source>The run reached the limit of 10^9 steps. Choose a longer step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>La simulación alcanzó el límite de 10^9 pasos. Elige un paso más largo.</translation>
    </message>
    <message>
        <source>The blocks are still not clear of each other, long after the true last collision.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Los bloques siguen sin separarse mucho después del verdadero último choque.</translation>
    </message>
    <message>
        <source>A position overflowed this precision. Choose a shorter step.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Una posición desbordó esta precisión. Elige un paso más corto.</translation>
    </message>
    <message>
        <source>A step now moves the blocks by less than their positions&apos; last digit, so they stay where they are.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un paso mueve ya los bloques menos que la última cifra de sus posiciones, así que se quedan donde están.</translation>
    </message>
    <message>
        <source>The loop that repeats until nothing bounces never ends: within one step, the blocks bounce again and again.</source>
        <extracomment>core/blocks</extracomment>
        <translation>El bucle que se repite hasta que nada rebota no acaba nunca: dentro de un paso, los bloques rebotan una y otra vez.</translation>
    </message>
    <message>
        <source>A block passed right through the other or the wall, because the steps could not keep up with the collisions.</source>
        <extracomment>core/blocks</extracomment>
        <translation>Un bloque atravesó el otro o la pared, porque los pasos no pudieron seguir el ritmo de los choques.</translation>
    </message>
    <message>
        <source>the base must be from 2 to 36, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>la base debe estar entre 2 y 36, no ser {}</translation>
    </message>
    <message>
        <source>the number of digits must be from 1 to the limit of 100,000, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>el número de cifras debe estar entre 1 y el límite de 100&#x202f;000, no ser {}</translation>
    </message>
    <message>
        <source>in base {} the limit of 100,000 decimal digits allows {} digits, not {}</source>
        <extracomment>core/blocks</extracomment>
        <translation>en base {} el límite de 100&#x202f;000 cifras decimales permite {} cifras, no {}</translation>
    </message>
    <message>
        <source>the small block is inside the wall: small.position is {}, and must be at least 0</source>
        <extracomment>core/blocks</extracomment>
        <translation>el bloque pequeño está dentro de la pared: small.position es {} y debe ser al menos 0</translation>
    </message>
    <message>
        <source>the blocks overlap: big.position is {}, and must be at least {}, where the small block ends</source>
        <extracomment>core/blocks</extracomment>
        <translation>los bloques se solapan: big.position es {} y debe ser al menos {}, donde acaba el bloque pequeño</translation>
    </message>
    <message>
        <source>{} is outside the range of {} precision; the exact engine takes any size</source>
        <extracomment>core/blocks</extracomment>
        <translation>{} está fuera del rango de la precisión {}; el motor exact admite cualquier tamaño</translation>
    </message>
    <message>
        <source>the blocks&apos; energy</source>
        <extracomment>core/blocks</extracomment>
        <translation>la energía de los bloques</translation>
    </message>
    <message>
        <source>the speed that the small block can reach</source>
        <extracomment>core/blocks</extracomment>
        <translation>la rapidez que puede alcanzar el bloque pequeño</translation>
    </message>
    <message>
        <source>the length of the track</source>
        <extracomment>core/blocks</extracomment>
        <translation>la longitud de la pista</translation>
    </message>
    <message>
        <source>the time to the first collision</source>
        <extracomment>core/blocks</extracomment>
        <translation>el tiempo hasta el primer choque</translation>
    </message>
    <message>
        <source>the count of these blocks would have {:.0f} digits, past the limit of 100,000 digits</source>
        <extracomment>core/blocks</extracomment>
        <translation>el recuento de estos bloques tendría {:.0f} cifras, más del límite de 100&#x202f;000</translation>
    </message>
    <message>
        <source>these blocks collide about {:.0e} times, past the event engine&apos;s limit of 10^11; use the exact engine</source>
        <extracomment>core/blocks</extracomment>
        <translation>estos bloques chocan unas {:.0e} veces, más del límite de 10^11 del motor event; usa el motor exact</translation>
    </message>
    <message>
        <source>the step engine is for balls; blocks take auto, exact, event or naive</source>
        <extracomment>core/blocks</extracomment>
        <translation>el motor step es para bolas; los bloques admiten auto, exact, event o naive</translation>
    </message>
    <message>
        <source>{} is not a number</source>
        <extracomment>core/io</extracomment>
        <translation>{} no es un número</translation>
    </message>
    <message>
        <source>{} is outside the range of a double</source>
        <extracomment>core/io</extracomment>
        <translation>{} está fuera del rango de un double</translation>
    </message>
    <message>
        <source>{} is neither true nor false</source>
        <extracomment>core/io</extracomment>
        <translation>{} no es true ni false</translation>
    </message>
    <message>
        <source>{} is no colour like #d55e00</source>
        <extracomment>core/io</extracomment>
        <translation>{} no es un color como #d55e00</translation>
    </message>
    <message>
        <source>no row at the top names the columns x and y; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>ninguna fila inicial nombra las columnas x e y; las columnas conocidas son: {}</translation>
    </message>
    <message>
        <source>the table has no rows under its header</source>
        <extracomment>core/io</extracomment>
        <translation>la tabla no tiene filas bajo su cabecera</translation>
    </message>
    <message>
        <source>row {}: two columns are named {}</source>
        <extracomment>core/io</extracomment>
        <translation>fila {}: dos columnas se llaman {}</translation>
    </message>
    <message>
        <source>, and more</source>
        <extracomment>core/io</extracomment>
        <translation>, y más</translation>
    </message>
    <message>
        <source>{}: left out {}; the known columns are: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: se omitió {}; las columnas conocidas son: {}</translation>
    </message>
    <message>
        <source>row {}, column {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>fila {}, columna {}: {}</translation>
    </message>
    <message>
        <source>the table is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>la tabla supera el límite de 1&#x202f;000&#x202f;000 de bolas</translation>
    </message>
    <message>
        <source>{} has no heading; decimal commas need semicolons or tabs between the cells</source>
        <extracomment>core/io</extracomment>
        <translation>{} no tiene cabecera; las comas decimales requieren punto y coma o tabuladores entre celdas</translation>
    </message>
    <message>
        <source>the cell is empty</source>
        <extracomment>core/io</extracomment>
        <translation>la celda está vacía</translation>
    </message>
    <message>
        <source>{} may be a decimal, or thousands; save the table with one decimal mark and no thousands separator</source>
        <extracomment>core/io</extracomment>
        <translation>{} puede ser un decimal o miles; guarda la tabla con un solo signo decimal y sin separador de miles</translation>
    </message>
    <message>
        <source>row {}, column id: {} is row {}&apos;s id too</source>
        <extracomment>core/io</extracomment>
        <translation>fila {}, columna id: {} es también el id de la fila {}</translation>
    </message>
    <message>
        <source>columns x and y</source>
        <extracomment>core/io</extracomment>
        <translation>columnas x e y</translation>
    </message>
    <message>
        <source>columns vx and vy</source>
        <extracomment>core/io</extracomment>
        <translation>columnas vx y vy</translation>
    </message>
    <message>
        <source>column {}</source>
        <extracomment>core/io</extracomment>
        <translation>columna {}</translation>
    </message>
    <message>
        <source>{}: row {}, {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: fila {}, {}: {}</translation>
    </message>
    <message>
        <source>{}: balls cannot go into a scene of blocks</source>
        <extracomment>core/io</extracomment>
        <translation>{}: las bolas no pueden ir en una escena de bloques</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>the file would pass the limit of 10^8 (100,000,000) CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>el archivo superaría el límite de 10^8 (100&#x202f;000&#x202f;000) filas CSV; {}</translation>
    </message>
    <message>
        <source>row {}, column {}: a quote opens and never closes</source>
        <extracomment>core/io</extracomment>
        <translation>fila {}, columna {}: unas comillas se abren y no se cierran</translation>
    </message>
    <message>
        <source>choose some of them with --range FIRST:LAST</source>
        <extracomment>core/io</extracomment>
        <translation>elige algunas con --range FIRST:LAST</translation>
    </message>
    <message>
        <source>rows are counted from 1, and the last is not before the first</source>
        <extracomment>core/io</extracomment>
        <translation>las filas se cuentan desde 1, y la última no va antes de la primera</translation>
    </message>
    <message>
        <source>those rows of the collapse are past the event engine&apos;s limit of 10^11 collisions; use the exact engine</source>
        <extracomment>core/io</extracomment>
        <translation>esas filas del colapso superan el límite de 10^11 choques del motor event; usa el motor exact</translation>
    </message>
    <message>
        <source>at its steady rate the run has {:.2g} collisions, past the limit of 10^8 CSV rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>a su ritmo estable la simulación tiene {:.2g} choques, más del límite de 10^8 filas CSV; {}</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless and no file can hold their rows; {}</source>
        <extracomment>core/io</extracomment>
        <translation>la simulación colapsa, así que sus choques son infinitos y no caben en ningún archivo; {}</translation>
    </message>
    <message>
        <source>{} sets nothing: write KEY=VALUE, like big.mass=100^5</source>
        <extracomment>core/io</extracomment>
        <translation>{} no asigna nada: escribe CLAVE=VALOR, como big.mass=100^5</translation>
    </message>
    <message>
        <source>experiment is {}, and must be &quot;blocks&quot; or &quot;balls&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>experiment es {} y debe ser &quot;blocks&quot; o &quot;balls&quot;</translation>
    </message>
    <message>
        <source>not text</source>
        <extracomment>core/io</extracomment>
        <translation>algo que no es texto</translation>
    </message>
    <message>
        <source>the scene has format {}, which is newer than this program&apos;s format {}; open it with a newer Carom</source>
        <extracomment>core/io</extracomment>
        <translation>la escena tiene el formato {}, más nuevo que el formato {} de este programa; ábrela con un Carom más reciente</translation>
    </message>
    <message>
        <source>format is {}, and must be a whole number from 1 to {}</source>
        <extracomment>core/io</extracomment>
        <translation>format es {} y debe ser un entero entre 1 y {}</translation>
    </message>
    <message>
        <source>the scene needs experiment = &quot;blocks&quot; or &quot;balls&quot;, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>la escena necesita experiment = &quot;blocks&quot; o &quot;balls&quot; antes de cualquier tabla</translation>
    </message>
    <message>
        <source>unknown key {}; the nearest known key is &quot;{}{}&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>clave desconocida {}; la más parecida es &quot;{}{}&quot;</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} o {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}{1}&quot;; &quot;{1}&quot; belongs under {2}</source>
        <extracomment>core/io</extracomment>
        <translation>clave desconocida &quot;{0}{1}&quot;; &quot;{1}&quot; va bajo {2}</translation>
    </message>
    <message>
        <source>{0} is one table: write [{0}]</source>
        <extracomment>core/io</extracomment>
        <translation>{0} es una sola tabla: escribe [{0}]</translation>
    </message>
    <message>
        <source>{0} is a list: write [[{0}]] above each</source>
        <extracomment>core/io</extracomment>
        <translation>{0} es una lista: escribe [[{0}]] sobre cada entrada</translation>
    </message>
    <message>
        <source>the scene is past the limit of {}</source>
        <extracomment>core/io</extracomment>
        <translation>la escena supera el límite ({})</translation>
    </message>
    <message>
        <source>1,000,000</source>
        <extracomment>core/io</extracomment>
        <translation>1&#x202f;000&#x202f;000 de</translation>
    </message>
    <message>
        <source>{} is missing{}</source>
        <extracomment>core/io</extracomment>
        <translation>falta {}{}</translation>
    </message>
    <message>
        <source>; give it, or {}</source>
        <extracomment>core/io</extracomment>
        <translation>; indícalo, o bien {}</translation>
    </message>
    <message>
        <source>unknown key &quot;{0}.{1}&quot;; &quot;{1}&quot; belongs at the top of the file, above any table</source>
        <extracomment>core/io</extracomment>
        <translation>clave desconocida &quot;{0}.{1}&quot;; &quot;{1}&quot; va al principio del archivo, antes de cualquier tabla</translation>
    </message>
    <message>
        <source>{} and {} exclude each other: give one of them</source>
        <extracomment>core/io</extracomment>
        <translation>{} y {} se excluyen: indica solo uno</translation>
    </message>
    <message>
        <source>{} was already given on line {}</source>
        <extracomment>core/io</extracomment>
        <translation>{} ya se indicó en la línea {}</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a scene file</source>
        <extracomment>core/io</extracomment>
        <translation>{} supera el límite de 256 MB de un archivo de escena</translation>
    </message>
    <message>
        <source>the scene would not open again: it</source>
        <extracomment>core/io</extracomment>
        <translation>la escena no volvería a abrirse:</translation>
    </message>
    <message>
        <source>a line ends in CR alone; save the file with LF or CRLF line ends</source>
        <extracomment>core/io</extracomment>
        <translation>una línea acaba solo en CR; guarda el archivo con finales de línea LF o CRLF</translation>
    </message>
    <message>
        <source>a colon stands outside quotes; write key = value, and put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>hay dos puntos fuera de comillas; escribe clave = valor y pon el texto entre comillas</translation>
    </message>
    <message>
        <source>a dash follows a digit; put text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>un guion sigue a una cifra; pon el texto entre comillas</translation>
    </message>
    <message>
        <source>a key or a number has too many dots</source>
        <extracomment>core/io</extracomment>
        <translation>una clave o un número tiene demasiados puntos</translation>
    </message>
    <message>
        <source>brackets are nested too deeply</source>
        <extracomment>core/io</extracomment>
        <translation>hay demasiados corchetes anidados</translation>
    </message>
    <message>
        <source>a closing bracket does not match an opening one</source>
        <extracomment>core/io</extracomment>
        <translation>un corchete de cierre no corresponde a ninguno de apertura</translation>
    </message>
    <message>
        <source>one table holds more than 100,000 values; write a long list as one [[ball]] or [[wall]] table for each entry</source>
        <extracomment>core/io</extracomment>
        <translation>una tabla contiene más de 100&#x202f;000 valores; escribe una lista larga como una tabla [[ball]] o [[wall]] por entrada</translation>
    </message>
    <message>
        <source>only plain ASCII may stand outside quotes and comments; look for a curly quote, a dash or a no-break space, and save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>fuera de comillas y comentarios solo cabe ASCII; busca comillas tipográficas, una raya o un espacio duro, y guarda el archivo en UTF-8</translation>
    </message>
    <message>
        <source>a backslash within quotes must be written twice</source>
        <extracomment>core/io</extracomment>
        <translation>una barra invertida entre comillas debe escribirse dos veces</translation>
    </message>
    <message>
        <source>a table&apos;s name must follow the bracket, as in [box] or [[ball]]</source>
        <extracomment>core/io</extracomment>
        <translation>tras el corchete debe ir el nombre de una tabla, como en [box] o [[ball]]</translation>
    </message>
    <message>
        <source>the scene is past the limit of 1,000,000 balls</source>
        <extracomment>core/io</extracomment>
        <translation>la escena supera el límite de 1&#x202f;000&#x202f;000 de bolas</translation>
    </message>
    <message>
        <source>a quote stands within a value; put the whole text in quotes</source>
        <extracomment>core/io</extracomment>
        <translation>hay comillas dentro de un valor; pon todo el texto entre comillas</translation>
    </message>
    <message>
        <source>put a fraction or a power in quotes, like &quot;1/60&quot; or &quot;100^50&quot;</source>
        <extracomment>core/io</extracomment>
        <translation>pon una fracción o una potencia entre comillas, como &quot;1/60&quot; o &quot;100^50&quot;</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, with no thousands separators, and put a pair in brackets: [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>escribe punto decimal, no coma, sin separadores de miles, y pon un par entre corchetes: [1.5, 2]</translation>
    </message>
    <message>
        <source>put text, and a number that TOML cannot hold, in quotes ({})</source>
        <extracomment>core/io</extracomment>
        <translation>pon entre comillas el texto y los números que TOML no admite ({})</translation>
    </message>
    <message>
        <source>names in quotes are needed, like [&quot;phase&quot;, &quot;energy&quot;]</source>
        <extracomment>core/io</extracomment>
        <translation>hacen falta nombres entre comillas, como [&quot;phase&quot;, &quot;energy&quot;]</translation>
    </message>
    <message>
        <source>the text near here is not UTF-8; save the file as UTF-8</source>
        <extracomment>core/io</extracomment>
        <translation>el texto de esta zona no es UTF-8; guarda el archivo en UTF-8</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <extracomment>core/io</extracomment>
        <translation>no se puede leer {}: {}</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>aquí hace falta un número</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2], not {}; write a decimal point, not a comma</source>
        <extracomment>core/io</extracomment>
        <translation>hacen falta dos números, como [1.5, 2], no {}; escribe punto decimal, no coma</translation>
    </message>
    <message>
        <source>two numbers are needed, like [1.5, 2]</source>
        <extracomment>core/io</extracomment>
        <translation>hacen falta dos números, como [1.5, 2]</translation>
    </message>
    <message>
        <source>true or false is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>aquí hace falta true o false</translation>
    </message>
    <message>
        <source>two corners are needed, like [[0, 0], [5, 10]]</source>
        <extracomment>core/io</extracomment>
        <translation>hacen falta dos esquinas, como [[0, 0], [5, 10]]</translation>
    </message>
    <message>
        <source>text in quotes is needed here</source>
        <extracomment>core/io</extracomment>
        <translation>aquí hace falta texto entre comillas</translation>
    </message>
    <message>
        <source>a trajectory is of balls; --samples has the blocks&apos; positions</source>
        <extracomment>core/io</extracomment>
        <translation>una trayectoria es de bolas; --samples da las posiciones de los bloques</translation>
    </message>
    <message>
        <source>{} frames of {} balls are past the limit of 10^8 rows; choose a longer time between them</source>
        <extracomment>core/io</extracomment>
        <translation>{} fotogramas de {} bolas superan el límite de 10^8 filas; elige un intervalo mayor</translation>
    </message>
    <message>
        <source>Pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Recent temperature</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatura reciente</translation>
    </message>
    <message>
        <source>Recent pressure</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión reciente</translation>
    </message>
    <message>
        <source>Collision rate</source>
        <extracomment>core/measure</extracomment>
        <translation>Frecuencia de choques</translation>
    </message>
    <message>
        <source>Area fraction</source>
        <extracomment>core/measure</extracomment>
        <translation>Fracción de área</translation>
    </message>
    <message>
        <source>The run ended during the warm-up, so it has no averages.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulación acabó durante la estabilización, así que no tiene promedios.</translation>
    </message>
    <message>
        <source>The run is too short for error bars, as its averages still drift. Run for longer, or leave out a warm-up.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulación es demasiado corta para barras de error, pues sus promedios aún derivan. Alárgala o descarta una estabilización.</translation>
    </message>
    <message>
        <source>The run is too short for error bars.</source>
        <extracomment>core/measure</extracomment>
        <translation>La simulación es demasiado corta para barras de error.</translation>
    </message>
    <message>
        <source>Lag</source>
        <extracomment>core/measure</extracomment>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Mean squared displacement</source>
        <extracomment>core/measure</extracomment>
        <translation>Desplazamiento cuadrático medio</translation>
    </message>
    <message>
        <source>There is no diffusion constant: no ball moved, or the run is too short.</source>
        <extracomment>core/measure</extracomment>
        <translation>No hay coeficiente de difusión: ninguna bola se movió, o la simulación es demasiado corta.</translation>
    </message>
    <message>
        <source>There is no diffusion constant: the mean squared displacement grows as the lag to the power {:.2f}, not 1. {}</source>
        <extracomment>core/measure</extracomment>
        <translation>No hay coeficiente de difusión: el desplazamiento cuadrático medio crece como el retardo elevado a {:.2f}, no a 1. {}</translation>
    </message>
    <message>
        <source>Run for longer, and without an overall motion.</source>
        <extracomment>core/measure</extracomment>
        <translation>Simula más tiempo y sin movimiento de conjunto.</translation>
    </message>
    <message>
        <source>Something confines the balls: wrap the edges, or choose a shorter window.</source>
        <extracomment>core/measure</extracomment>
        <translation>Algo confina las bolas: usa bordes periódicos o una ventana más corta.</translation>
    </message>
    <message>
        <source>Slope 4 D</source>
        <extracomment>core/measure</extracomment>
        <translation>Pendiente 4 D</translation>
    </message>
    <message>
        <source>Probability density</source>
        <extracomment>core/measure</extracomment>
        <translation>Densidad de probabilidad</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>core/measure</extracomment>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>There are no speeds: no ball moved.</source>
        <extracomment>core/measure</extracomment>
        <translation>No hay velocidades: ninguna bola se movió.</translation>
    </message>
    <message>
        <source>Free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Recorrido libre</translation>
    </message>
    <message>
        <source>There are no free paths: no ball collided twice.</source>
        <extracomment>core/measure</extracomment>
        <translation>No hay recorridos libres: ninguna bola chocó dos veces.</translation>
    </message>
    <message>
        <source>Exponential, with Enskog&apos;s mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Exponencial, con la media de Enskog</translation>
    </message>
    <message>
        <source>{}, error</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, error</translation>
    </message>
    <message>
        <source>{}, theory</source>
        <extracomment>core/measure</extracomment>
        <translation>{}, teoría</translation>
    </message>
    <message>
        <source>there is no ball {} to follow: the scene has {}, and they are counted from 0</source>
        <extracomment>core/measure</extracomment>
        <translation>no hay bola {} que seguir: la escena tiene {}, contadas desde 0</translation>
    </message>
    <message>
        <source>Ball&apos;s highest y</source>
        <extracomment>core/measure</extracomment>
        <translation>y máxima de la bola</translation>
    </message>
    <message>
        <source>Temperature of {}</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatura: {}</translation>
    </message>
    <message>
        <source>Only the first {} groups have a temperature.</source>
        <extracomment>core/measure</extracomment>
        <translation>Solo los primeros {} grupos tienen temperatura.</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>core/measure</extracomment>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>pressures needs a box whose edges are not open</source>
        <extracomment>core/measure</extracomment>
        <translation>las presiones necesitan una caja cuyos bordes no estén abiertos</translation>
    </message>
    <message>
        <source>Diffusion constant</source>
        <extracomment>core/measure</extracomment>
        <translation>Coeficiente de difusión</translation>
    </message>
    <message>
        <source>Pair distribution g(r)</source>
        <extracomment>core/measure</extracomment>
        <translation>Distribución de pares g(r)</translation>
    </message>
    <message>
        <source>g at contact</source>
        <extracomment>core/measure</extracomment>
        <translation>g en contacto</translation>
    </message>
    <message>
        <source>Density along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Densidad según x</translation>
    </message>
    <message>
        <source>Temperature along x</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatura según x</translation>
    </message>
    <message>
        <source>Density along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Densidad según y</translation>
    </message>
    <message>
        <source>Temperature along y</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatura según y</translation>
    </message>
    <message>
        <source>Speeds</source>
        <extracomment>core/measure</extracomment>
        <translation>Velocidades</translation>
    </message>
    <message>
        <source>Free paths</source>
        <extracomment>core/measure</extracomment>
        <translation>Recorridos libres</translation>
    </message>
    <message>
        <source>Mean free path</source>
        <extracomment>core/measure</extracomment>
        <translation>Recorrido libre medio</translation>
    </message>
    <message>
        <source>Pressure on each side</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión en cada lado</translation>
    </message>
    <message>
        <source>Temperature of each group</source>
        <extracomment>core/measure</extracomment>
        <translation>Temperatura de cada grupo</translation>
    </message>
    <message>
        <source>there is no measurement {}; choose one of: {}</source>
        <extracomment>core/measure</extracomment>
        <translation>no existe la medida {}; elige una de estas: {}</translation>
    </message>
    <message>
        <source>pairs needs two or more moving balls</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribución de pares necesita dos o más bolas móviles</translation>
    </message>
    <message>
        <source>pairs needs a box that is at least three diameters across</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribución de pares necesita una caja de al menos tres diámetros</translation>
    </message>
    <message>
        <source>Distance between centres</source>
        <extracomment>core/measure</extracomment>
        <translation>Distancia entre centros</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <extracomment>core/measure</extracomment>
        <translation>Gas ideal</translation>
    </message>
    <message>
        <source>g(r) compares with an ideal gas that has the whole box to itself.</source>
        <extracomment>core/measure</extracomment>
        <translation>g(r) compara con un gas ideal que dispone de toda la caja.</translation>
    </message>
    <message>
        <source>Kolafa and Rottner</source>
        <extracomment>core/measure</extracomment>
        <translation>Kolafa y Rottner</translation>
    </message>
    <message>
        <source>pairs is past its limit of 2,000 neighbours for each ball, within {:.3g} m; make the radii more alike</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribución de pares supera su límite de 2000 vecinas por bola en {:.3g} m; iguala más los radios</translation>
    </message>
    <message>
        <source>pairs needs a density, so the box&apos;s edges must not be open</source>
        <extracomment>core/measure</extracomment>
        <translation>la distribución de pares necesita una densidad, así que los bordes de la caja no pueden estar abiertos</translation>
    </message>
    <message>
        <source>Density</source>
        <extracomment>core/measure</extracomment>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>The profile leaves out the balls that were outside the box.</source>
        <extracomment>core/measure</extracomment>
        <translation>El perfil omite las bolas que estaban fuera de la caja.</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>core/measure</extracomment>
        <translation>Media</translation>
    </message>
    <message>
        <source>Pressure, left</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión, izquierda</translation>
    </message>
    <message>
        <source>Pressure, right</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión, derecha</translation>
    </message>
    <message>
        <source>Pressure, bottom</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión, abajo</translation>
    </message>
    <message>
        <source>Pressure, top</source>
        <extracomment>core/measure</extracomment>
        <translation>Presión, arriba</translation>
    </message>
    <message>
        <source>the warm-up is {} s, and must be 0 or more and end before the run does, at {} s</source>
        <extracomment>core/measure</extracomment>
        <translation>la estabilización es de {} s; debe ser 0 o más y acabar antes que la simulación, a los {} s</translation>
    </message>
    <message>
        <source>the window is {} s, and must be above 0 and at most the {:g} s that are measured</source>
        <extracomment>core/measure</extracomment>
        <translation>la ventana es de {} s; debe ser mayor que 0 y como mucho los {:g} s medidos</translation>
    </message>
    <message>
        <source>{:g} s in windows of {} s is past the limit of 1,000 windows in a table; choose a longer window</source>
        <extracomment>core/measure</extracomment>
        <translation>{:g} s en ventanas de {} s superan el límite de 1000 ventanas por tabla; elige una ventana más larga</translation>
    </message>
    <message>
        <source>Collisions</source>
        <extracomment>core/model</extracomment>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <extracomment>core/model</extracomment>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <extracomment>core/model</extracomment>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Energy lost</source>
        <extracomment>core/model</extracomment>
        <translation>Energía perdida</translation>
    </message>
    <message>
        <source>Energy drift</source>
        <extracomment>core/model</extracomment>
        <translation>Deriva de energía</translation>
    </message>
    <message>
        <source>{} divides by zero</source>
        <extracomment>core/model</extracomment>
        <translation>{} divide por cero</translation>
    </message>
    <message>
        <source>{} is undefined</source>
        <extracomment>core/model</extracomment>
        <translation>{} no está definido</translation>
    </message>
    <message>
        <source>write one like 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>core/model</extracomment>
        <translation>escribe uno como 0.5, 1e12, 1/60 o 100^50</translation>
    </message>
    <message>
        <source>write a decimal point, not a comma, and no thousands separators</source>
        <extracomment>core/model</extracomment>
        <translation>escribe punto decimal, no coma, y sin separadores de miles</translation>
    </message>
    <message>
        <source>a power of a power is not allowed; exponents stay within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>no se admite una potencia de una potencia; los exponentes no pasan de ±200&#x202f;000</translation>
    </message>
    <message>
        <source>{} is not a number: {}</source>
        <extracomment>core/model</extracomment>
        <translation>{} no es un número: {}</translation>
    </message>
    <message>
        <source>{} is past the limit of 100,000 digits of π, which keeps a number&apos;s exponent and length within ±200,000</source>
        <extracomment>core/model</extracomment>
        <translation>{} supera el límite de 100&#x202f;000 cifras de π, que mantiene el exponente y la longitud de un número dentro de ±200&#x202f;000</translation>
    </message>
    <message>
        <source>must be above 0</source>
        <extracomment>core/model</extracomment>
        <translation>debe ser mayor que 0</translation>
    </message>
    <message>
        <source>must be from {} to {}</source>
        <extracomment>core/model</extracomment>
        <translation>debe estar entre {} y {}</translation>
    </message>
    <message>
        <source>must be at least {}</source>
        <extracomment>core/model</extracomment>
        <translation>debe ser al menos {}</translation>
    </message>
    <message>
        <source>must be at most {}</source>
        <extracomment>core/model</extracomment>
        <translation>debe ser como mucho {}</translation>
    </message>
    <message>
        <source>must not be smaller than {}</source>
        <extracomment>core/model</extracomment>
        <translation>no debe ser menor que {}</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <extracomment>core/model</extracomment>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>too slow to compare: stopped at {} s, after {} collisions</source>
        <extracomment>core/run</extracomment>
        <translation>demasiado lento para comparar: detenido a los {} s, tras {} choques</translation>
    </message>
    <message>
        <source>a piston&apos;s jump to a typed position</source>
        <extracomment>core/run</extracomment>
        <translation>el salto de un pistón a una posición escrita</translation>
    </message>
    <message>
        <source>the end of flocking</source>
        <extracomment>core/run</extracomment>
        <translation>el fin de la bandada</translation>
    </message>
    <message>
        <source>what was added</source>
        <extracomment>core/run</extracomment>
        <translation>lo añadido</translation>
    </message>
    <message>
        <source>the erasing</source>
        <extracomment>core/run</extracomment>
        <translation>lo borrado</translation>
    </message>
    <message>
        <source>the changes to what was added or is part of a fill</source>
        <extracomment>core/run</extracomment>
        <translation>los cambios en lo añadido o en parte de un relleno</translation>
    </message>
    <message>
        <source>the change of {}</source>
        <extracomment>core/run</extracomment>
        <translation>el cambio de {}</translation>
    </message>
    <message>
        <source>{} (no room at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (sin sitio al inicio)</translation>
    </message>
    <message>
        <source>{} (outside the box)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (fuera de la caja)</translation>
    </message>
    <message>
        <source>the changes to {} (set anew)</source>
        <extracomment>core/run</extracomment>
        <translation>los cambios en {} (con valores nuevos)</translation>
    </message>
    <message>
        <source>the moves and throws of {}</source>
        <extracomment>core/run</extracomment>
        <translation>los traslados y lanzamientos ({})</translation>
    </message>
    <message>
        <source>the moves of {}</source>
        <extracomment>core/run</extracomment>
        <translation>los traslados ({})</translation>
    </message>
    <message>
        <source>{} (no fit at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>{} (sin encaje al inicio)</translation>
    </message>
    <message>
        <source>the exact place of {} (taken at the start)</source>
        <extracomment>core/run</extracomment>
        <translation>el lugar exacto para {} (ocupado al inicio)</translation>
    </message>
    <message>
        <source>the forces ({})</source>
        <extracomment>core/run</extracomment>
        <translation>las fuerzas ({})</translation>
    </message>
    <message>
        <source>what was built during the run ({})</source>
        <extracomment>core/run</extracomment>
        <translation>lo construido durante la simulación ({})</translation>
    </message>
    <message>
        <source>the time between samples is {} s, and must be above 0</source>
        <extracomment>core/run</extracomment>
        <translation>el tiempo entre muestras es {} s y debe ser mayor que 0</translation>
    </message>
    <message>
        <source>a sample every {} s for {} s is past the limit of 10^8 (100,000,000) CSV rows; choose a larger --every</source>
        <extracomment>core/run</extracomment>
        <translation>una muestra cada {} s durante {} s supera el límite de 10^8 (100&#x202f;000&#x202f;000) filas CSV; elige un intervalo mayor (--every)</translation>
    </message>
    <message>
        <source>{} s would take {} steps, past the limit of 10^9 in one run; {}</source>
        <extracomment>core/run</extracomment>
        <translation>{} s exigirían {} pasos, más del límite de 10^9 por simulación; {}</translation>
    </message>
    <message>
        <source>choose a larger {}, an earlier end, or the event engine, which takes no steps</source>
        <extracomment>core/run</extracomment>
        <translation>aumenta {}, termina antes o elige el motor event, que no da pasos</translation>
    </message>
    <message>
        <source>choose a larger {} or an earlier end</source>
        <extracomment>core/run</extracomment>
        <translation>aumenta {} o termina antes</translation>
    </message>
    <message>
        <source>the end time is {} s, and must be 0 or more</source>
        <extracomment>core/run</extracomment>
        <translation>el tiempo final es {} s y debe ser 0 o más</translation>
    </message>
    <message>
        <source>the end time {} s is outside the range of a {}</source>
        <extracomment>core/run</extracomment>
        <translation>el tiempo final {} s está fuera del rango de un {}</translation>
    </message>
    <message>
        <source>the end time {} s is past the limit of 10^18 s for balls</source>
        <extracomment>core/run</extracomment>
        <translation>el tiempo final {} s supera el límite de 10^18 s para bolas</translation>
    </message>
    <message>
        <source>the collision to stop at is {}, but they are counted from 1</source>
        <extracomment>core/run</extracomment>
        <translation>el choque en que parar es {}, pero se cuentan desde 1</translation>
    </message>
    <message>
        <source>a followed ball, a warm-up, a window and measurements are for balls, and this is a scene of blocks</source>
        <extracomment>core/run</extracomment>
        <translation>la bola seguida, la estabilización, la ventana y las medidas son para bolas, y esta escena es de bloques</translation>
    </message>
    <message>
        <source>The errors are unknown: the most accurate run met a limit on its work.</source>
        <extracomment>core/run</extracomment>
        <translation>Los errores son desconocidos: la simulación más exacta alcanzó un límite de cálculo.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <extracomment>core/run</extracomment>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>core/run</extracomment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Outcome</source>
        <extracomment>core/run</extracomment>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Certified</source>
        <extracomment>core/run</extracomment>
        <translation>Demostrado</translation>
    </message>
    <message>
        <source>Initial energy</source>
        <extracomment>core/run</extracomment>
        <translation>Energía inicial</translation>
    </message>
    <message>
        <source>Final energy</source>
        <extracomment>core/run</extracomment>
        <translation>Energía final</translation>
    </message>
    <message>
        <source>Count error</source>
        <extracomment>core/run</extracomment>
        <translation>Error de recuento</translation>
    </message>
    <message>
        <source>Position error</source>
        <extracomment>core/run</extracomment>
        <translation>Error de posición</translation>
    </message>
    <message>
        <source>Velocity error</source>
        <extracomment>core/run</extracomment>
        <translation>Error de velocidad</translation>
    </message>
    <message>
        <source>Steps</source>
        <extracomment>core/run</extracomment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Run time</source>
        <extracomment>core/run</extracomment>
        <translation>Tiempo de cálculo</translation>
    </message>
    <message>
        <source>Time in full</source>
        <extracomment>core/run</extracomment>
        <translation>Tiempo completo</translation>
    </message>
    <message>
        <source>Initial energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Energía inicial completa</translation>
    </message>
    <message>
        <source>Final energy in full</source>
        <extracomment>core/run</extracomment>
        <translation>Energía final completa</translation>
    </message>
    <message>
        <source>Energy lost in full</source>
        <extracomment>core/run</extracomment>
        <translation>Energía perdida completa</translation>
    </message>
    <message>
        <source>Explanation</source>
        <extracomment>core/run</extracomment>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Time in steps</source>
        <extracomment>core/run</extracomment>
        <translation>Tiempo por pasos</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>core/run</extracomment>
        <translation>Nota</translation>
    </message>
    <message>
        <source>{} is varied twice</source>
        <extracomment>core/run</extracomment>
        <translation>{} se varía dos veces</translation>
    </message>
    <message>
        <source>the sweep has {} rows, past the limit of 10^8 CSV rows</source>
        <extracomment>core/run</extracomment>
        <translation>el barrido tiene {} filas, más del límite de 10^8 filas CSV</translation>
    </message>
    <message>
        <source>has three dots; write a range like 1..67</source>
        <extracomment>core/run</extracomment>
        <translation>tiene tres puntos; escribe un intervalo como 1..67</translation>
    </message>
    <message>
        <source>has a step of 0</source>
        <extracomment>core/run</extracomment>
        <translation>tiene un paso de 0</translation>
    </message>
    <message>
        <source>needs a whole number of points, 2 or more</source>
        <extracomment>core/run</extracomment>
        <translation>necesita un número entero de puntos, 2 o más</translation>
    </message>
    <message>
        <source>is logarithmic, so its ends must have one sign and not be 0</source>
        <extracomment>core/run</extracomment>
        <translation>es logarítmico, así que sus extremos deben tener el mismo signo y no ser 0</translation>
    </message>
    <message>
        <source>is past the limit of 1,000,000 values in a list</source>
        <extracomment>core/run</extracomment>
        <translation>supera el límite de 1&#x202f;000&#x202f;000 de valores por lista</translation>
    </message>
    <message>
        <source>is past the limit of 10^8 digits in a list</source>
        <extracomment>core/run</extracomment>
        <translation>supera el límite de 10^8 cifras por lista</translation>
    </message>
    <message>
        <source>the range {} {}</source>
        <extracomment>core/run</extracomment>
        <translation>el intervalo {} {}</translation>
    </message>
    <message>
        <source>the list {} has an empty value; write one like 1,100,1e4 or 1..67 or 0.5..1:0.05 or 1e-4..1e-1:log13</source>
        <extracomment>core/run</extracomment>
        <translation>la lista {} tiene un valor vacío; escribe una como 1,100,1e4 o 1..67 o 0.5..1:0.05 o 1e-4..1e-1:log13</translation>
    </message>
    <message>
        <source>event finds every collision&apos;s exact time. step handles piles, drag and flocks. auto changes between the two as needed. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>event halla el instante exacto de cada choque. step trata montones, arrastre y bandadas. auto alterna entre ambos según convenga. naive avanza a pasos fijos, como los tutoriales.</translation>
    </message>
    <message>
        <source>Allow overlap</source>
        <extracomment>core/scene</extracomment>
        <translation>Permitir solapes</translation>
    </message>
    <message>
        <source>Accept balls that start overlapping, as in a saved pile.</source>
        <extracomment>core/scene</extracomment>
        <translation>Acepta bolas que empiezan solapadas, como en un montón guardado.</translation>
    </message>
    <message>
        <source>Box</source>
        <extracomment>core/scene</extracomment>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Width</source>
        <extracomment>core/scene</extracomment>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>The box starts at x = 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>La caja empieza en x = 0.</translation>
    </message>
    <message>
        <source>Height</source>
        <extracomment>core/scene</extracomment>
        <translation>Altura</translation>
    </message>
    <message>
        <source>The box starts at y = 0, and y points up.</source>
        <extracomment>core/scene</extracomment>
        <translation>La caja empieza en y = 0, e y apunta hacia arriba.</translation>
    </message>
    <message>
        <source>Edges</source>
        <extracomment>core/scene</extracomment>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>walls bounce. With wrap, what leaves one side enters the other. With open, the box only frames the view.</source>
        <extracomment>core/scene</extracomment>
        <translation>En las paredes se rebota. Periódicos: lo que sale por un lado entra por el otro. Abiertos: la caja solo enmarca la vista.</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>core/scene</extracomment>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed gives the same draws at thermal walls.</source>
        <extracomment>core/scene</extracomment>
        <translation>La misma semilla da los mismos sorteos en las paredes térmicas.</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <extracomment>core/scene</extracomment>
        <translation>Restitución tangencial</translation>
    </message>
    <message>
        <source>The share of a slip that friction can reverse in a collision: 1 is a superball.</source>
        <extracomment>core/scene</extracomment>
        <translation>La parte del deslizamiento que el rozamiento puede invertir en un choque: 1 es una pelota saltarina.</translation>
    </message>
    <message>
        <source>Between bodies</source>
        <extracomment>core/scene</extracomment>
        <translation>Entre cuerpos</translation>
    </message>
    <message>
        <source>Coulomb&apos;s coefficient, static and sliding alike: 0 is smooth, 1 grips like rubber.</source>
        <extracomment>core/scene</extracomment>
        <translation>El coeficiente de Coulomb, estático y dinámico por igual: 0 es liso, 1 agarra como la goma.</translation>
    </message>
    <message>
        <source>At walls</source>
        <extracomment>core/scene</extracomment>
        <translation>En las paredes</translation>
    </message>
    <message>
        <source>The same against walls, arcs, pegs and the box.</source>
        <extracomment>core/scene</extracomment>
        <translation>Lo mismo contra paredes, arcos, clavos y la caja.</translation>
    </message>
    <message>
        <source>Rolling friction</source>
        <extracomment>core/scene</extracomment>
        <translation>Rozam. de rodadura</translation>
    </message>
    <message>
        <source>The torque that resists rolling is this times the normal force times the radius.</source>
        <extracomment>core/scene</extracomment>
        <translation>El par que se opone a la rodadura es este valor por la fuerza normal por el radio.</translation>
    </message>
    <message>
        <source>Forces</source>
        <extracomment>core/scene</extracomment>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Gravity</source>
        <extracomment>core/scene</extracomment>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>On Earth it is 0, −9.81.</source>
        <extracomment>core/scene</extracomment>
        <translation>En la Tierra es 0, −9.81.</translation>
    </message>
    <message>
        <source>Wind</source>
        <extracomment>core/scene</extracomment>
        <translation>Viento</translation>
    </message>
    <message>
        <source>The air&apos;s velocity. It acts only through drag.</source>
        <extracomment>core/scene</extracomment>
        <translation>La velocidad del aire. Solo actúa a través del arrastre.</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Arrastre lineal</translation>
    </message>
    <message>
        <source>A force in proportion to the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Una fuerza proporcional a la rapidez respecto al aire.</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <extracomment>core/scene</extracomment>
        <translation>Arrastre cuadrático</translation>
    </message>
    <message>
        <source>A force in proportion to the square of the speed through the air.</source>
        <extracomment>core/scene</extracomment>
        <translation>Una fuerza proporcional al cuadrado de la rapidez respecto al aire.</translation>
    </message>
    <message>
        <source>Flock</source>
        <extracomment>core/scene</extracomment>
        <translation>Bandada</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>core/scene</extracomment>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How far a boid sees its neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Hasta dónde ve un boid a sus vecinos.</translation>
    </message>
    <message>
        <source>Separation</source>
        <extracomment>core/scene</extracomment>
        <translation>Separación</translation>
    </message>
    <message>
        <source>How hard it steers away from close neighbours.</source>
        <extracomment>core/scene</extracomment>
        <translation>Con qué fuerza se aparta de los vecinos cercanos.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <extracomment>core/scene</extracomment>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>How hard it matches its neighbours&apos; velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Con qué fuerza iguala la velocidad de sus vecinos.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <extracomment>core/scene</extracomment>
        <translation>Cohesión</translation>
    </message>
    <message>
        <source>How hard it steers towards its neighbours&apos; centre.</source>
        <extracomment>core/scene</extracomment>
        <translation>Con qué fuerza se dirige al centro de sus vecinos.</translation>
    </message>
    <message>
        <source>Cruising speed</source>
        <extracomment>core/scene</extracomment>
        <translation>Rapidez de crucero</translation>
    </message>
    <message>
        <source>The speed that it returns to.</source>
        <extracomment>core/scene</extracomment>
        <translation>La rapidez a la que vuelve.</translation>
    </message>
    <message>
        <source>Fills</source>
        <extracomment>core/scene</extracomment>
        <translation>Rellenos</translation>
    </message>
    <message>
        <source>Count</source>
        <extracomment>core/scene</extracomment>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>How many balls to place, never overlapping.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cuántas bolas colocar, sin solaparse nunca.</translation>
    </message>
    <message>
        <source>Of each ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>De cada bola.</translation>
    </message>
    <message>
        <source>The standard deviation of each velocity component. Net momentum is removed.</source>
        <extracomment>core/scene</extracomment>
        <translation>La desviación típica de cada componente de la velocidad. Se elimina el momento neto.</translation>
    </message>
    <message>
        <source>The same seed gives the same balls.</source>
        <extracomment>core/scene</extracomment>
        <translation>La misma semilla da las mismas bolas.</translation>
    </message>
    <message>
        <source>Region</source>
        <extracomment>core/scene</extracomment>
        <translation>Región</translation>
    </message>
    <message>
        <source>Two opposite corners. Without them, the whole box.</source>
        <extracomment>core/scene</extracomment>
        <translation>Dos esquinas opuestas. Sin ellas, toda la caja.</translation>
    </message>
    <message>
        <source>Of the group, in legends and columns.</source>
        <extracomment>core/scene</extracomment>
        <translation>Del grupo, en leyendas y columnas.</translation>
    </message>
    <message>
        <source>In place of the speed: they start at exactly this.</source>
        <extracomment>core/scene</extracomment>
        <translation>En lugar de la rapidez: empiezan exactamente con esta.</translation>
    </message>
    <message>
        <source>Drift velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>Velocidad de deriva</translation>
    </message>
    <message>
        <source>Added to every ball.</source>
        <extracomment>core/scene</extracomment>
        <translation>Se suma a cada bola.</translation>
    </message>
    <message>
        <source>Scheduled changes</source>
        <extracomment>core/scene</extracomment>
        <translation>Cambios programados</translation>
    </message>
    <message>
        <source>When the value is set.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cuándo se asigna el valor.</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>core/scene</extracomment>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Any value that can change during a run.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cualquier valor que pueda cambiar durante una simulación.</translation>
    </message>
    <message>
        <source>New value</source>
        <extracomment>core/scene</extracomment>
        <translation>Valor nuevo</translation>
    </message>
    <message>
        <source>none takes an optional one away.</source>
        <extracomment>core/scene</extracomment>
        <translation>none quita un valor opcional.</translation>
    </message>
    <message>
        <source>Left side</source>
        <extracomment>core/scene</extracomment>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Right side</source>
        <extracomment>core/scene</extracomment>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <extracomment>core/scene</extracomment>
        <translation>Lado inferior</translation>
    </message>
    <message>
        <source>Top side</source>
        <extracomment>core/scene</extracomment>
        <translation>Lado superior</translation>
    </message>
    <message>
        <source>Step engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Motor step</translation>
    </message>
    <message>
        <source>Time step</source>
        <extracomment>core/scene</extracomment>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Smaller is more accurate, and slower.</source>
        <extracomment>core/scene</extracomment>
        <translation>Más pequeño es más exacto y más lento.</translation>
    </message>
    <message>
        <source>Balls</source>
        <extracomment>core/scene</extracomment>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Walls</source>
        <extracomment>core/scene</extracomment>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Arcs</source>
        <extracomment>core/scene</extracomment>
        <translation>Arcos</translation>
    </message>
    <message>
        <source>Pistons</source>
        <extracomment>core/scene</extracomment>
        <translation>Pistones</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>core/scene</extracomment>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>The greater the ratio of the masses, the more collisions.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cuanto mayor es la razón de masas, más choques hay.</translation>
    </message>
    <message>
        <source>Of the block&apos;s left face. The wall is at 0.</source>
        <extracomment>core/scene</extracomment>
        <translation>De la cara izquierda del bloque. La pared está en 0.</translation>
    </message>
    <message>
        <source>It may be 0. The count does not depend on it.</source>
        <extracomment>core/scene</extracomment>
        <translation>Puede ser 0. El recuento no depende de ella.</translation>
    </message>
    <message>
        <source>Negative is towards the wall.</source>
        <extracomment>core/scene</extracomment>
        <translation>Negativa es hacia la pared.</translation>
    </message>
    <message>
        <source>auto and exact prove the count at any mass ratio. event takes collisions one by one in floating point. naive moves by fixed steps, as tutorials do.</source>
        <extracomment>core/scene</extracomment>
        <translation>auto y exact demuestran el recuento con cualquier razón de masas. event trata los choques uno a uno en coma flotante. naive avanza a pasos fijos, como los tutoriales.</translation>
    </message>
    <message>
        <source>Small block</source>
        <extracomment>core/scene</extracomment>
        <translation>Bloque pequeño</translation>
    </message>
    <message>
        <source>Big block</source>
        <extracomment>core/scene</extracomment>
        <translation>Bloque grande</translation>
    </message>
    <message>
        <source>Track</source>
        <extracomment>core/scene</extracomment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Wall</source>
        <extracomment>core/scene</extracomment>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Without it the two blocks are alone, and keep their momentum.</source>
        <extracomment>core/scene</extracomment>
        <translation>Sin ella los dos bloques están solos y conservan su momento.</translation>
    </message>
    <message>
        <source>{} is {}, but {}</source>
        <extracomment>core/scene</extracomment>
        <translation>{} es {}, pero {}</translation>
    </message>
    <message>
        <source>{} is not a pair of numbers like [0,-9.81]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} no es un par de números como [0,-9.81]</translation>
    </message>
    <message>
        <source>{} is not two corners like [[0,0],[5,10]]</source>
        <extracomment>core/scene</extracomment>
        <translation>{} no son dos esquinas como [[0,0],[5,10]]</translation>
    </message>
    <message>
        <source>must be one of: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>debe ser uno de estos: {}</translation>
    </message>
    <message>
        <source>must be red, green and blue in hex, like &quot;#d55e00&quot;</source>
        <extracomment>core/scene</extracomment>
        <translation>debe ser rojo, verde y azul en hexadecimal, como &quot;#d55e00&quot;</translation>
    </message>
    <message>
        <source>balls&apos; values must be within a double&apos;s range, 1e-307 to 1e308</source>
        <extracomment>core/scene</extracomment>
        <translation>los valores de las bolas deben estar en el rango de un double, de 1e-307 a 1e308</translation>
    </message>
    <message>
        <source>there is no {}: the scene has {} [[{}]] tables, counted from 0</source>
        <extracomment>core/scene</extracomment>
        <translation>{} no existe: la escena tiene {} tablas [[{}]], contadas desde 0</translation>
    </message>
    <message>
        <source>unknown key {} for {}; the nearest known key is {}</source>
        <extracomment>core/scene</extracomment>
        <translation>clave desconocida {} para {}; la más parecida es {}</translation>
    </message>
    <message>
        <source>{} cannot change during a run; forces, restitution, friction, temperatures and the values of single objects can, but a piston moves only by its velocity</source>
        <extracomment>core/scene</extracomment>
        <translation>{} no puede cambiar durante una simulación; sí pueden las fuerzas, la restitución, el rozamiento, las temperaturas y los valores de cada objeto, pero un pistón solo se mueve por su velocidad</translation>
    </message>
    <message>
        <source>{} has been erased</source>
        <extracomment>core/scene</extracomment>
        <translation>se ha borrado {}</translation>
    </message>
    <message>
        <source>The change at t = {:.7g} s was not made: {}.</source>
        <extracomment>core/scene</extracomment>
        <translation>El cambio en t = {:.7g} s no se hizo: {}.</translation>
    </message>
    <message>
        <source>the change at t = {:g} s: {}</source>
        <extracomment>core/scene</extracomment>
        <translation>el cambio en t = {:g} s: {}</translation>
    </message>
    <message>
        <source>With the angle, it gives the velocity.</source>
        <extracomment>core/scene</extracomment>
        <translation>Con el ángulo, da la velocidad.</translation>
    </message>
    <message>
        <source>Angle</source>
        <extracomment>core/scene</extracomment>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Anticlockwise from +x: 0 is to the right, 90 is up.</source>
        <extracomment>core/scene</extracomment>
        <translation>Antihorario desde +x: 0 es a la derecha, 90 arriba.</translation>
    </message>
    <message>
        <source>Scene</source>
        <extracomment>core/scene</extracomment>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>core/scene</extracomment>
        <translation>Título</translation>
    </message>
    <message>
        <source>Shown in the title bar.</source>
        <extracomment>core/scene</extracomment>
        <translation>Aparece en la barra de título.</translation>
    </message>
    <message>
        <source>Notes</source>
        <extracomment>core/scene</extracomment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Markdown, shown beside the scene.</source>
        <extracomment>core/scene</extracomment>
        <translation>Markdown, junto a la escena.</translation>
    </message>
    <message>
        <source>Precision</source>
        <extracomment>core/scene</extracomment>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The arithmetic of naive, and of the blocks&apos; event engine: 16 digits or 7.</source>
        <extracomment>core/scene</extracomment>
        <translation>La aritmética de naive, y de event para los bloques: 16 cifras o 7.</translation>
    </message>
    <message>
        <source>The share of the closing speed that a collision gives back: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>La parte de la velocidad de acercamiento que devuelve un choque: 1 es elástico, con 0 se pegan.</translation>
    </message>
    <message>
        <source>The share of its speed that a body keeps when it hits a wall: 1 is elastic, 0 sticks.</source>
        <extracomment>core/scene</extracomment>
        <translation>La parte de su rapidez que conserva un cuerpo al dar en una pared: 1 es elástico, con 0 se pega.</translation>
    </message>
    <message>
        <source>Naive engine</source>
        <extracomment>core/scene</extracomment>
        <translation>Motor naive</translation>
    </message>
    <message>
        <source>How far one frame moves before it looks for overlaps.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cuánto avanza un fotograma antes de buscar solapes.</translation>
    </message>
    <message>
        <source>Sub-steps</source>
        <extracomment>core/scene</extracomment>
        <translation>Subpasos</translation>
    </message>
    <message>
        <source>Cuts each frame into this many equal steps.</source>
        <extracomment>core/scene</extracomment>
        <translation>Divide cada fotograma en tantos pasos iguales.</translation>
    </message>
    <message>
        <source>Integrator</source>
        <extracomment>core/scene</extracomment>
        <translation>Integrador</translation>
    </message>
    <message>
        <source>euler moves, then accelerates. semi-implicit-euler accelerates, then moves. verlet is of second order.</source>
        <extracomment>core/scene</extracomment>
        <translation>Euler mueve y luego acelera. Euler semiimplícito acelera y luego mueve. Verlet es de segundo orden.</translation>
    </message>
    <message>
        <source>Collide</source>
        <extracomment>core/scene</extracomment>
        <translation>Detectar choques</translation>
    </message>
    <message>
        <source>When to look for overlaps: after, before or between the integrator&apos;s two updates.</source>
        <extracomment>core/scene</extracomment>
        <translation>Cuándo buscar solapes: después, antes o entre las dos actualizaciones del integrador.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <extracomment>core/scene</extracomment>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Look again within the step until nothing bounces.</source>
        <extracomment>core/scene</extracomment>
        <translation>Vuelve a mirar dentro del paso hasta que nada rebote.</translation>
    </message>
    <message>
        <source>Response</source>
        <extracomment>core/scene</extracomment>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>impulse conserves momentum. swap exchanges whole velocities, whatever the masses.</source>
        <extracomment>core/scene</extracomment>
        <translation>Impulso conserva el momento. Intercambio permuta las velocidades enteras, sean cuales sean las masas.</translation>
    </message>
    <message>
        <source>Approach check</source>
        <extracomment>core/scene</extracomment>
        <translation>Solo si se acercan</translation>
    </message>
    <message>
        <source>Bounce only bodies that are closing.</source>
        <extracomment>core/scene</extracomment>
        <translation>Solo rebotan los cuerpos que se acercan.</translation>
    </message>
    <message>
        <source>Push apart</source>
        <extracomment>core/scene</extracomment>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Undo the overlap, the lighter body moving more.</source>
        <extracomment>core/scene</extracomment>
        <translation>Deshace el solape; el cuerpo más ligero se mueve más.</translation>
    </message>
    <message>
        <source>Extra push</source>
        <extracomment>core/scene</extracomment>
        <translation>Empuje extra</translation>
    </message>
    <message>
        <source>Move each body this much further when pushing apart.</source>
        <extracomment>core/scene</extracomment>
        <translation>Mueve cada cuerpo esto de más al separarlos.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>core/scene</extracomment>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Plots</source>
        <extracomment>core/scene</extracomment>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Those that the scene opens with.</source>
        <extracomment>core/scene</extracomment>
        <translation>Con las que se abre la escena.</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>core/scene</extracomment>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>core/scene</extracomment>
        <translation>Controles</translation>
    </message>
    <message>
        <source>The keys that the panel shows.</source>
        <extracomment>core/scene</extracomment>
        <translation>Las claves que muestra el panel.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <extracomment>core/scene</extracomment>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>For the class to find out.</source>
        <extracomment>core/scene</extracomment>
        <translation>Para que lo averigüe la clase.</translation>
    </message>
    <message>
        <source>Select a ball to label it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Selecciona una bola para rotularla</translation>
    </message>
    <message>
        <source>Peg %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Clavo %1</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Bola %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <extracomment>ui/balls</extracomment>
        <translation>fija</translation>
    </message>
    <message>
        <source>Trails of the first %1 balls</source>
        <extracomment>ui/balls</extracomment>
        <translation>Estelas de las primeras %1 bolas</translation>
    </message>
    <message>
        <source>Names, Masses and Speeds</source>
        <extracomment>ui/balls</extracomment>
        <translation>Nombres, masas y rapidez</translation>
    </message>
    <message>
        <source>Velocity Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Vectores velocidad</translation>
    </message>
    <message>
        <source>Momentum Arrows</source>
        <extracomment>ui/balls</extracomment>
        <translation>Vectores momento</translation>
    </message>
    <message>
        <source>Forces on a Ball</source>
        <extracomment>ui/balls</extracomment>
        <translation>Fuerzas sobre una bola</translation>
    </message>
    <message>
        <source>Trails</source>
        <extracomment>ui/balls</extracomment>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Strobe</source>
        <extracomment>ui/balls</extracomment>
        <translation>Estroboscopio</translation>
    </message>
    <message>
        <source>Peaks and Landings</source>
        <extracomment>ui/balls</extracomment>
        <translation>Cimas y aterrizajes</translation>
    </message>
    <message>
        <source>Centre of Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Grid</source>
        <extracomment>ui/balls</extracomment>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Thermometer and Pressure Gauge</source>
        <extracomment>ui/balls</extracomment>
        <translation>Termómetro y manómetro</translation>
    </message>
    <message>
        <source>Colour by Speed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Colorear por rapidez</translation>
    </message>
    <message>
        <source>Colour by Mass</source>
        <extracomment>ui/balls</extracomment>
        <translation>Colorear por masa</translation>
    </message>
    <message>
        <source>, %1 of the last</source>
        <extracomment>ui/balls</extracomment>
        <translation>, %1 de la anterior</translation>
    </message>
    <message>
        <source>Balls in the fill</source>
        <extracomment>ui/balls</extracomment>
        <translation>Bolas del relleno</translation>
    </message>
    <message>
        <source>Left temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. izquierda</translation>
    </message>
    <message>
        <source>Right temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. derecha</translation>
    </message>
    <message>
        <source>Floor temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. del suelo</translation>
    </message>
    <message>
        <source>Top temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. del techo</translation>
    </message>
    <message>
        <source>Box temperature</source>
        <extracomment>ui/balls</extracomment>
        <translation>Temp. de la caja</translation>
    </message>
    <message>
        <source>Wall friction</source>
        <extracomment>ui/balls</extracomment>
        <translation>Rozam. en pared</translation>
    </message>
    <message>
        <source>Slip reversed</source>
        <extracomment>ui/balls</extracomment>
        <translation>Desliz. invertido</translation>
    </message>
    <message>
        <source>&amp;New Balls Scene</source>
        <extracomment>ui/balls</extracomment>
        <translation>&amp;Nueva escena de bolas</translation>
    </message>
    <message>
        <source>Weight</source>
        <extracomment>ui/balls</extracomment>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Drag</source>
        <extracomment>ui/balls</extracomment>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Normal</source>
        <extracomment>ui/balls</extracomment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Tension</source>
        <extracomment>ui/balls</extracomment>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Select a ball that moves to see its forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>Selecciona una bola móvil para ver sus fuerzas</translation>
    </message>
    <message>
        <source>The flock&apos;s steering is not among the forces</source>
        <extracomment>ui/balls</extracomment>
        <translation>El guiado de la bandada no figura entre las fuerzas</translation>
    </message>
    <message>
        <source>No force acts between collisions</source>
        <extracomment>ui/balls</extracomment>
        <translation>No actúa ninguna fuerza entre choques</translation>
    </message>
    <message>
        <source>Net force %1 N</source>
        <extracomment>ui/balls</extracomment>
        <translation>Fuerza neta %1 N</translation>
    </message>
    <message>
        <source>Rolling resistance %1 N·m</source>
        <extracomment>ui/balls</extracomment>
        <translation>Resistencia a la rodadura %1 N·m</translation>
    </message>
    <message>
        <source>off</source>
        <comment>of gravity or wind</comment>
        <extracomment>ui/balls</extracomment>
        <translation>nula</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>0 a %1</translation>
    </message>
    <message>
        <source>%1 m at %2°</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 m a %2°</translation>
    </message>
    <message>
        <source>Height %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Altura %1</translation>
    </message>
    <message>
        <source>at %1, range %2</source>
        <extracomment>ui/balls</extracomment>
        <translation>a %1, alcance %2</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>a %1</translation>
    </message>
    <message>
        <source>Lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Cae a %1</translation>
    </message>
    <message>
        <source>%1 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>%1 de altura</translation>
    </message>
    <message>
        <source>Range %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>Alcance %1</translation>
    </message>
    <message>
        <source>lands at %1, %2 up</source>
        <extracomment>ui/balls</extracomment>
        <translation>cae a %1, %2 de altura</translation>
    </message>
    <message>
        <source>lands at %1</source>
        <extracomment>ui/balls</extracomment>
        <translation>cae a %1</translation>
    </message>
    <message>
        <source>Strobe: every %1 s</source>
        <extracomment>ui/balls</extracomment>
        <translation>Estroboscopio: cada %1 s</translation>
    </message>
    <message>
        <source>Point at a mark to read it</source>
        <extracomment>ui/balls</extracomment>
        <translation>Señala una marca para leerla</translation>
    </message>
    <message>
        <source>No peaks without gravity</source>
        <extracomment>ui/balls</extracomment>
        <translation>Sin gravedad no hay cimas</translation>
    </message>
    <message>
        <source>Hot, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Caliente, %1 J</translation>
    </message>
    <message>
        <source>Cold, %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>Frío, %1 J</translation>
    </message>
    <message>
        <source>At %1 J</source>
        <extracomment>ui/balls</extracomment>
        <translation>A %1 J</translation>
    </message>
    <message>
        <source>Magnify a Small Gap</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Ampliar un hueco pequeño</translation>
    </message>
    <message>
        <source>Big mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Masa grande</translation>
    </message>
    <message>
        <source>Small mass</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Masa pequeña</translation>
    </message>
    <message>
        <source>Big velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Vel. del grande</translation>
    </message>
    <message>
        <source>Small velocity</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Vel. del pequeño</translation>
    </message>
    <message>
        <source>Blocks</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>New &amp;Blocks Scene</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Nueva escena de &amp;bloques</translation>
    </message>
    <message>
        <source>Magnified</source>
        <extracomment>ui/blocks</extracomment>
        <translation>Ampliado</translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <extracomment>ui/blocks</extracomment>
        <translation>hueco %1 m</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a piston</source>
        <extracomment>ui/card</extracomment>
        <translation>Choque %1, a %2 s, con un pistón</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s, with a wall</source>
        <extracomment>ui/card</extracomment>
        <translation>Choque %1, a %2 s, con una pared</translation>
    </message>
    <message>
        <source>Collision %1, at %2 s</source>
        <extracomment>ui/card</extracomment>
        <translation>Choque %1, a %2 s</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>ui/card</extracomment>
        <translation>Total</translation>
    </message>
    <message>
        <source>Piston %1</source>
        <extracomment>ui/card</extracomment>
        <translation>Pistón %1</translation>
    </message>
    <message>
        <source>Momentum</source>
        <extracomment>ui/card</extracomment>
        <translation>Momento</translation>
    </message>
    <message>
        <source>Velocity, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Velocidad, x</translation>
    </message>
    <message>
        <source>Velocity, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Velocidad, y</translation>
    </message>
    <message>
        <source>Momentum, x</source>
        <extracomment>ui/card</extracomment>
        <translation>Momento, x</translation>
    </message>
    <message>
        <source>Momentum, y</source>
        <extracomment>ui/card</extracomment>
        <translation>Momento, y</translation>
    </message>
    <message>
        <source>Of it, rotation</source>
        <extracomment>ui/card</extracomment>
        <translation>De ella, rotación</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>ui/card</extracomment>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy this table, for a spreadsheet</source>
        <extracomment>ui/card</extracomment>
        <translation>Copiar esta tabla para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Select a collision in the table.</source>
        <extracomment>ui/card</extracomment>
        <translation>Selecciona un choque en la tabla.</translation>
    </message>
    <message>
        <source>after</source>
        <extracomment>ui/card</extracomment>
        <translation>después</translation>
    </message>
    <message>
        <source>Mass (kg)</source>
        <extracomment>ui/card</extracomment>
        <translation>Masa (kg)</translation>
    </message>
    <message>
        <source>before</source>
        <extracomment>ui/card</extracomment>
        <translation>antes</translation>
    </message>
    <message>
        <source>This collision&apos;s values are not all defined.</source>
        <extracomment>ui/card</extracomment>
        <translation>No todos los valores de este choque están definidos.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s on each, opposite ways.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulso: %1 N·s en cada uno, en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the piston.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulso: %1 N·s, del pistón.</translation>
    </message>
    <message>
        <source>Impulse: %1 N·s, from the wall.</source>
        <extracomment>ui/card</extracomment>
        <translation>Impulso: %1 N·s, de la pared.</translation>
    </message>
    <message>
        <source> Friction adds %1 N·s across it.</source>
        <extracomment>ui/card</extracomment>
        <translation> El rozamiento añade %1 N·s en perpendicular.</translation>
    </message>
    <message>
        <source>Momenta, tip to tail</source>
        <extracomment>ui/card</extracomment>
        <translation>Momentos, uno tras otro</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>ui/card</extracomment>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <extracomment>ui/card</extracomment>
        <translation>Después</translation>
    </message>
    <message>
        <source>✓ proved</source>
        <extracomment>ui/count</extracomment>
        <translation>✓ demostrado</translation>
    </message>
    <message>
        <source>proved so far</source>
        <extracomment>ui/count</extracomment>
        <translation>demostrado hasta aquí</translation>
    </message>
    <message>
        <source>Intervals or exact fractions decided every comparison behind this count.</source>
        <extracomment>ui/count</extracomment>
        <translation>Intervalos o fracciones exactas decidieron cada comparación tras este recuento.</translation>
    </message>
    <message>
        <source>Copy the count</source>
        <extracomment>ui/count</extracomment>
        <translation>Copiar el recuento</translation>
    </message>
    <message>
        <source>The count cannot be compared with π: %1</source>
        <extracomment>ui/count</extracomment>
        <translation>El recuento no se puede comparar con π: %1</translation>
    </message>
    <message>
        <source>Collisions, in base %1</source>
        <extracomment>ui/count</extracomment>
        <translation>Choques, en base %1</translation>
    </message>
    <message>
        <source>The blocks never meet again.</source>
        <extracomment>ui/count</extracomment>
        <translation>Los bloques no vuelven a encontrarse.</translation>
    </message>
    <message>
        <source>In truth the collisions are endless: the blocks collapse.</source>
        <extracomment>ui/count</extracomment>
        <translation>En realidad los choques son infinitos: los bloques colapsan.</translation>
    </message>
    <message>
        <source>The proved count is %1.</source>
        <extracomment>ui/count</extracomment>
        <translation>El recuento demostrado es %1.</translation>
    </message>
    <message>
        <source>This equals the proved count.</source>
        <extracomment>ui/count</extracomment>
        <translation>Coincide con el recuento demostrado.</translation>
    </message>
    <message>
        <source>%1 short of the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 menos que el recuento demostrado, %2.</translation>
    </message>
    <message>
        <source>%1 more than the proved count, %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>%1 más que el recuento demostrado, %2.</translation>
    </message>
    <message>
        <source>Prediction by formula:</source>
        <extracomment>ui/count</extracomment>
        <translation>Según la fórmula:</translation>
    </message>
    <message>
        <source>The count is right, but it ends in %1 where π has %2: it is π/θ, and θ is only nearly √(m/M).</source>
        <extracomment>ui/count</extracomment>
        <translation>El recuento es correcto, pero acaba en %1 donde π tiene %2: es π/θ, y θ solo es casi √(m/M).</translation>
    </message>
    <message>
        <source>The mass ratio is no power of %1, so the count need not spell π: %2.</source>
        <extracomment>ui/count</extracomment>
        <translation>La razón de masas no es potencia de %1, así que el recuento no tiene por qué dar π: %2.</translation>
    </message>
    <message>
        <source>it is about %1</source>
        <extracomment>ui/count</extracomment>
        <translation>es aproximadamente %1</translation>
    </message>
    <message>
        <source>the lighter block just bounces off</source>
        <extracomment>ui/count</extracomment>
        <translation>el bloque más ligero solo rebota</translation>
    </message>
    <message>
        <source>Collision count</source>
        <extracomment>ui/count</extracomment>
        <translation>Recuento de choques</translation>
    </message>
    <message>
        <source>Copy the Count</source>
        <extracomment>ui/count</extracomment>
        <translation>Copiar el recuento</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>standard output</source>
        <extracomment>ui/document</extracomment>
        <translation>la salida estándar</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <extracomment>ui/document</extracomment>
        <translation>no se puede escribir {}: {}</translation>
    </message>
    <message>
        <source>{} is one of several names that differ only where they are not UTF-8; rename it</source>
        <extracomment>ui/document</extracomment>
        <translation>{} es uno de varios nombres que solo difieren donde no son UTF-8; cámbiale el nombre</translation>
    </message>
    <message>
        <source>{} is past the limit of 256 MB for a table of balls</source>
        <extracomment>ui/document</extracomment>
        <translation>{} supera el límite de 256 MB de una tabla de bolas</translation>
    </message>
    <message>
        <source>cannot read {}: it is a folder</source>
        <extracomment>ui/document</extracomment>
        <translation>no se puede leer {}: es una carpeta</translation>
    </message>
    <message>
        <source>cannot read {}: there is no such file</source>
        <extracomment>ui/document</extracomment>
        <translation>no se puede leer {}: el archivo no existe</translation>
    </message>
    <message>
        <source>there is no file or preset named &quot;{}&quot;; the nearest preset is &quot;{}&quot;</source>
        <extracomment>ui/document</extracomment>
        <translation>no hay archivo ni ejemplo llamado &quot;{}&quot;; el ejemplo más parecido es &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{} is not Unicode text; save it as CSV in UTF-8</source>
        <extracomment>ui/document</extracomment>
        <translation>{} no es texto Unicode; guárdalo como CSV en UTF-8</translation>
    </message>
    <message>
        <source>*The reveal brings more notes.*</source>
        <extracomment>ui/document</extracomment>
        <translation>*Al revelar habrá más notas.*</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <extracomment>ui/editor</extracomment>
        <translation>Restit. en pared</translation>
    </message>
    <message>
        <source>[view] %1 has %2, which is unknown here and is left out; the nearest known name is &quot;%3&quot;.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] %1 contiene %2, que aquí se desconoce y se omite; el nombre más parecido es &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>[view] plots has more than %1, and the rest are left out.</source>
        <extracomment>ui/editor</extracomment>
        <translation>[view] plots tiene más de %1, y el resto se omite.</translation>
    </message>
    <message>
        <source>A spreadsheet opens only the first 1,048,576 rows. For one, export a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>Una hoja de cálculo solo abre las primeras 1&#x202f;048&#x202f;576 filas. Para ella, exporta un intervalo.</translation>
    </message>
    <message>
        <source>Export Collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>Exportar choques</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>ui/export</extracomment>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Up to the furthest time &amp;played, %1 s</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Hasta el mayor tiempo reproducido, %1 s</translation>
    </message>
    <message>
        <source>&amp;Up to</source>
        <extracomment>ui/export</extracomment>
        <translation>H&amp;asta</translation>
    </message>
    <message>
        <source>&amp;All collisions</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Todos los choques</translation>
    </message>
    <message>
        <source>&amp;From number</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Del número</translation>
    </message>
    <message>
        <source>&amp;to number</source>
        <extracomment>ui/export</extracomment>
        <translation>al &amp;número</translation>
    </message>
    <message>
        <source>the last number is before the first.</source>
        <extracomment>ui/export</extracomment>
        <translation>el último número va antes del primero.</translation>
    </message>
    <message>
        <source>the run collapses, so its collisions are endless; choose a range.</source>
        <extracomment>ui/export</extracomment>
        <translation>la simulación colapsa, así que sus choques son infinitos; elige un intervalo.</translation>
    </message>
    <message>
        <source>choose a smaller range.</source>
        <extracomment>ui/export</extracomment>
        <translation>elige un intervalo menor.</translation>
    </message>
    <message>
        <source>Rows: %1. </source>
        <extracomment>ui/export</extracomment>
        <translation>Filas: %1. </translation>
    </message>
    <message>
        <source>&amp;Semicolons between cells, and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Punto y coma entre celdas, y coma decimal</translation>
    </message>
    <message>
        <source>All %1 rows were written. </source>
        <extracomment>ui/export</extracomment>
        <translation>Se escribieron las %1 filas. </translation>
    </message>
    <message>
        <source>there is no run to export, or no memory for it</source>
        <extracomment>ui/export</extracomment>
        <translation>no hay simulación que exportar, o falta memoria</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <extracomment>ui/export</extracomment>
        <translation>No se pudo dibujar la imagen.</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a picture&apos;s name must end in .png, .svg or .pdf</source>
        <extracomment>ui/export</extracomment>
        <translation>&quot;{}&quot;: el nombre de una imagen debe acabar en .png, .svg o .pdf</translation>
    </message>
    <message>
        <source>A picture must be at least one pixel wide and high.</source>
        <extracomment>ui/export</extracomment>
        <translation>Una imagen debe tener al menos un píxel de ancho y de alto.</translation>
    </message>
    <message>
        <source>{:.0f} × {:.0f} pixels is too large: the limit is {} million pixels, and {} on a side.</source>
        <extracomment>ui/export</extracomment>
        <translation>{:.0f} × {:.0f} píxeles es demasiado: el límite es de {} millones de píxeles, y {} por lado.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <extracomment>ui/export</extracomment>
        <translation>No hay memoria suficiente para la imagen.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <extracomment>ui/export</extracomment>
        <translation>No se pudo codificar la imagen como PNG.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <extracomment>ui/export</extracomment>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>PNG image</source>
        <extracomment>ui/export</extracomment>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <extracomment>ui/export</extracomment>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <extracomment>ui/export</extracomment>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>White</source>
        <extracomment>ui/export</extracomment>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>ui/export</extracomment>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>ui/export</extracomment>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Anchura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <extracomment>ui/export</extracomment>
        <translation>A&amp;ltura</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Resolución</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <extracomment>ui/export</extracomment>
        <translation>F&amp;ondo</translation>
    </message>
    <message>
        <source>%1 × %2 cm on paper</source>
        <extracomment>ui/export</extracomment>
        <translation>%1 × %2 cm en papel</translation>
    </message>
    <message>
        <source>, in %1 × %2 dots</source>
        <extracomment>ui/export</extracomment>
        <translation>, en %1 × %2 puntos</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <extracomment>ui/export</extracomment>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Choose &amp;Another Name</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Elegir otro nombre</translation>
    </message>
    <message>
        <source>Export Data</source>
        <extracomment>ui/export</extracomment>
        <translation>Exportar datos</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas (*.csv)</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV con punto y coma y coma decimal (*.csv)</translation>
    </message>
    <message>
        <source>Export Trajectories</source>
        <extracomment>ui/export</extracomment>
        <translation>Exportar trayectorias</translation>
    </message>
    <message>
        <source>&amp;Every</source>
        <extracomment>ui/export</extracomment>
        <translation>&amp;Cada</translation>
    </message>
    <message>
        <source>CSV</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <extracomment>ui/export</extracomment>
        <translation>CSV con punto y coma y coma decimal</translation>
    </message>
    <message>
        <source>Extended XYZ, for ASE and OVITO</source>
        <extracomment>ui/export</extracomment>
        <translation>XYZ extendido, para ASE y OVITO</translation>
    </message>
    <message>
        <source>Frames: %1, each with a row for every ball. A ball that crosses a wrapped edge goes on beyond the box.</source>
        <extracomment>ui/export</extracomment>
        <translation>Fotogramas: %1, cada uno con una fila por bola. Una bola que cruza un borde periódico sigue más allá de la caja.</translation>
    </message>
    <message>
        <source>number </source>
        <extracomment>ui/forms</extracomment>
        <translation>número </translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>ui/forms</extracomment>
        <translation>Número</translation>
    </message>
    <message>
        <source>What it is from that time on.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Lo que vale desde ese instante.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>ui/forms</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <extracomment>ui/forms</extracomment>
        <translation>Elige un color</translation>
    </message>
    <message>
        <source>Red</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Orange</source>
        <extracomment>ui/forms</extracomment>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <extracomment>ui/forms</extracomment>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <extracomment>ui/forms</extracomment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Blue</source>
        <extracomment>ui/forms</extracomment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Pink</source>
        <extracomment>ui/forms</extracomment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Black</source>
        <extracomment>ui/forms</extracomment>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Other…</source>
        <extracomment>ui/forms</extracomment>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>base </source>
        <extracomment>ui/forms</extracomment>
        <translation>base </translation>
    </message>
    <message>
        <source>Number base</source>
        <extracomment>ui/forms</extracomment>
        <translation>Base de numeración</translation>
    </message>
    <message>
        <source>Any two quantities</source>
        <extracomment>ui/forms</extracomment>
        <translation>Dos magnitudes cualesquiera</translation>
    </message>
    <message>
        <source>It opens with the plots and overlays that are showing when you save. Now: %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Se abre con las gráficas y capas visibles al guardar. Ahora: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>ui/forms</extracomment>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Prepare a Lesson</source>
        <extracomment>ui/forms</extracomment>
        <translation>Preparar una lección</translation>
    </message>
    <message>
        <source>Value</source>
        <extracomment>ui/forms</extracomment>
        <translation>Valor</translation>
    </message>
    <message>
        <source>In the panel</source>
        <extracomment>ui/forms</extracomment>
        <translation>En el panel</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>A paragraph that mentions a hidden value waits for the reveal, so the answer can go in a paragraph of its own.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Un párrafo que menciona un valor oculto espera a que se revele, así que la respuesta puede ir en un párrafo aparte.</translation>
    </message>
    <message>
        <source>It lists the first %1 objects of each kind. For another, select it in the pane first.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Se listan los primeros %1 objetos de cada tipo. Para otro, selecciónalo antes en la vista.</translation>
    </message>
    <message>
        <source>That the count spells π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Que el recuento da π</translation>
    </message>
    <message>
        <source>%1, of every one</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1, en todos</translation>
    </message>
    <message>
        <source>Plot: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Gráfica: %1</translation>
    </message>
    <message>
        <source>Name in a file: %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Nombre en un archivo: %1</translation>
    </message>
    <message>
        <source>It %1.</source>
        <extracomment>ui/forms</extracomment>
        <translation>El valor %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>ui/forms</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>ui/forms</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Stops</source>
        <extracomment>ui/forms</extracomment>
        <translation>Con tope</translation>
    </message>
    <message>
        <source>Instead</source>
        <extracomment>ui/forms</extracomment>
        <translation>En su lugar</translation>
    </message>
    <message>
        <source>Its own</source>
        <extracomment>ui/forms</extracomment>
        <translation>Propio</translation>
    </message>
    <message>
        <source>The whole box</source>
        <extracomment>ui/forms</extracomment>
        <translation>Toda la caja</translation>
    </message>
    <message>
        <source>Hidden until it is revealed.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Oculto hasta que se revele.</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Use in this scene</source>
        <extracomment>ui/forms</extracomment>
        <translation>&amp;Usar en esta escena</translation>
    </message>
    <message>
        <source>Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Ajustes de la escena</translation>
    </message>
    <message>
        <source>Resets every page. The title, the notes and the lesson stay.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Restablece todas las páginas. El título, las notas y la lección se mantienen.</translation>
    </message>
    <message>
        <source>Change Scene Settings</source>
        <extracomment>ui/forms</extracomment>
        <translation>Cambiar los ajustes de la escena</translation>
    </message>
    <message>
        <source>Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Cifras de π</translation>
    </message>
    <message>
        <source>Sets the big mass so that the count has this many digits of π, written in this base.</source>
        <extracomment>ui/forms</extracomment>
        <translation>Ajusta la masa grande para que el recuento tenga tantas cifras de π, escritas en esta base.</translation>
    </message>
    <message>
        <source>Change Digits of π</source>
        <extracomment>ui/forms</extracomment>
        <translation>Cambiar las cifras de π</translation>
    </message>
    <message>
        <source>Change %1</source>
        <extracomment>ui/forms</extracomment>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Thermal</source>
        <extracomment>ui/forms</extracomment>
        <translation>Térmica</translation>
    </message>
    <message>
        <source>Exact</source>
        <extracomment>ui/forms</extracomment>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>Cool</source>
        <extracomment>ui/forms</extracomment>
        <translation>Enfriar</translation>
    </message>
    <message>
        <source>Heat</source>
        <extracomment>ui/forms</extracomment>
        <translation>Calentar</translation>
    </message>
    <message>
        <source>Carom Help</source>
        <extracomment>ui/help</extracomment>
        <translation>Ayuda de Carom</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>ui/help</extracomment>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>The manual is in English, and names the menus in English.</source>
        <extracomment>ui/help</extracomment>
        <translation>El manual está en inglés y nombra los menús en inglés.</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <extracomment>ui/help</extracomment>
        <translation>Ninguna página contiene estas palabras.</translation>
    </message>
    <message>
        <source>About Carom</source>
        <extracomment>ui/help</extracomment>
        <translation>Acerca de Carom</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;A desktop lab for collisions.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt %2, GMP, FLINT, oneTBB, Highway, toml++ and fmt.&lt;/p&gt;</source>
        <extracomment>ui/help</extracomment>
        <translation>&lt;h3&gt;Carom %1&lt;/h3&gt;&lt;p&gt;Un laboratorio de choques para el escritorio.&lt;/p&gt;&lt;p&gt;Software libre bajo la Licencia Pública General de GNU, versión 3. Sin ninguna garantía.&lt;/p&gt;&lt;p&gt;Hecho con Qt %2, GMP, FLINT, oneTBB, Highway, toml++ y fmt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>image</source>
        <extracomment>ui/help</extracomment>
        <translation>imagen</translation>
    </message>
    <message>
        <source>

*The rest is too long to show here.*</source>
        <extracomment>ui/help</extracomment>
        <translation>

*El resto es demasiado largo para mostrarlo aquí.*</translation>
    </message>
    <message>
        <source>%1° of radius %2 m</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1° de radio %2 m</translation>
    </message>
    <message>
        <source>Draw an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Dibujar un arco</translation>
    </message>
    <message>
        <source>Move an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover un arco</translation>
    </message>
    <message>
        <source>Remove an Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Quitar un arco</translation>
    </message>
    <message>
        <source>Arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Drag along the curve, or right round.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arrastra por la curva, o da la vuelta entera.</translation>
    </message>
    <message>
        <source>Place a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Poner un clavo</translation>
    </message>
    <message>
        <source>Add Balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>Añadir bolas</translation>
    </message>
    <message>
        <source>Move a Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover un clavo</translation>
    </message>
    <message>
        <source>Move a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover una bola</translation>
    </message>
    <message>
        <source>Set a Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Fijar una velocidad</translation>
    </message>
    <message>
        <source>Fill a Region</source>
        <extracomment>ui/objects</extracomment>
        <translation>Rellenar una región</translation>
    </message>
    <message>
        <source>Remove a Ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>Quitar una bola</translation>
    </message>
    <message>
        <source>Click to add, hold to pour.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Clic para añadir, mantén para verter.</translation>
    </message>
    <message>
        <source>Set Velocity</source>
        <extracomment>ui/objects</extracomment>
        <translation>Fijar la velocidad</translation>
    </message>
    <message>
        <source>Drag from a ball, or by its arrow&apos;s tip.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arrastra desde una bola o la punta de su flecha.</translation>
    </message>
    <message>
        <source>Peg</source>
        <extracomment>ui/objects</extracomment>
        <translation>Clavo</translation>
    </message>
    <message>
        <source>Click to place a peg.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Haz clic para poner un clavo.</translation>
    </message>
    <message>
        <source>Fill</source>
        <extracomment>ui/objects</extracomment>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Drag over the region.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arrastra sobre la región.</translation>
    </message>
    <message>
        <source>%1 out of view</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1 fuera de la vista</translation>
    </message>
    <message>
        <source>Rod</source>
        <extracomment>ui/objects</extracomment>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>String</source>
        <extracomment>ui/objects</extracomment>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Move an Anchor</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover un anclaje</translation>
    </message>
    <message>
        <source>A link goes from a ball to a point or to another ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Un enlace va de una bola a un punto o a otra bola.</translation>
    </message>
    <message>
        <source>Draw a %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>Dibujar: %1</translation>
    </message>
    <message>
        <source>Remove a Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Quitar un enlace</translation>
    </message>
    <message>
        <source>Link</source>
        <extracomment>ui/objects</extracomment>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Draw a String, Rod or Spring</source>
        <extracomment>ui/objects</extracomment>
        <translation>Dibujar una cuerda, varilla o muelle</translation>
    </message>
    <message>
        <source>Drag from a ball to a point or a ball.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arrastra de una bola a un punto o a otra.</translation>
    </message>
    <message>
        <source>Tension ? N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tensión ? N</translation>
    </message>
    <message>
        <source>Tension %1 N</source>
        <extracomment>ui/objects</extracomment>
        <translation>Tensión %1 N</translation>
    </message>
    <message>
        <source>, pushing</source>
        <extracomment>ui/objects</extracomment>
        <translation>, empujando</translation>
    </message>
    <message>
        <source>, slack</source>
        <extracomment>ui/objects</extracomment>
        <translation>, floja</translation>
    </message>
    <message>
        <source>there is no room for the linked balls</source>
        <extracomment>ui/objects</extracomment>
        <translation>no hay sitio para las bolas enlazadas</translation>
    </message>
    <message>
        <source>the clipboard holds a link without its ball</source>
        <extracomment>ui/objects</extracomment>
        <translation>el portapapeles contiene un enlace sin su bola</translation>
    </message>
    <message>
        <source>Move a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover un pistón</translation>
    </message>
    <message>
        <source>Push a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Empujar un pistón</translation>
    </message>
    <message>
        <source>Add a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Añadir un pistón</translation>
    </message>
    <message>
        <source>Remove a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Quitar un pistón</translation>
    </message>
    <message>
        <source>Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Pistón</translation>
    </message>
    <message>
        <source>Click, or drag sideways for a level one.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Haz clic, o arrastra de lado para uno horizontal.</translation>
    </message>
    <message>
        <source>%1: free</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1: libre</translation>
    </message>
    <message>
        <source>%1: driven</source>
        <extracomment>ui/objects</extracomment>
        <translation>%1: accionado</translation>
    </message>
    <message>
        <source>the clipboard holds no ball, wall or arc</source>
        <extracomment>ui/objects</extracomment>
        <translation>el portapapeles no contiene bolas, paredes ni arcos</translation>
    </message>
    <message>
        <source>the clipboard holds a fill or more than 100 objects; open it as a file</source>
        <extracomment>ui/objects</extracomment>
        <translation>el portapapeles contiene un relleno o más de 100 objetos; ábrelo como archivo</translation>
    </message>
    <message>
        <source>A copy would give a hidden value away.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Una copia delataría un valor oculto.</translation>
    </message>
    <message>
        <source>Paste</source>
        <extracomment>ui/objects</extracomment>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Nothing was pasted: %1</source>
        <extracomment>ui/objects</extracomment>
        <translation>No se pegó nada: %1</translation>
    </message>
    <message>
        <source>Spin, material and temperature</source>
        <extracomment>ui/objects</extracomment>
        <translation>Giro, material y temperatura</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>ui/objects</extracomment>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Deselect</source>
        <extracomment>ui/objects</extracomment>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>To push the gas, choose Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Para empujar el gas, elige «Convertir en pistón»</translation>
    </message>
    <message>
        <source>Move a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Mover una pared</translation>
    </message>
    <message>
        <source>Draw a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Dibujar una pared</translation>
    </message>
    <message>
        <source>Remove a Wall</source>
        <extracomment>ui/objects</extracomment>
        <translation>Quitar una pared</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Arrastra de un extremo al otro.</translation>
    </message>
    <message>
        <source>Make It a Piston</source>
        <extracomment>ui/objects</extracomment>
        <translation>Convertir en pistón</translation>
    </message>
    <message>
        <source>The first end stays.</source>
        <extracomment>ui/objects</extracomment>
        <translation>El primer extremo no se mueve.</translation>
    </message>
    <message>
        <source>Anticlockwise from +x, about the first end.</source>
        <extracomment>ui/objects</extracomment>
        <translation>Antihorario desde +x, en torno al primer extremo.</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <extracomment>ui/pane</extracomment>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <extracomment>ui/pane</extracomment>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the View</source>
        <extracomment>ui/pane</extracomment>
        <translation>Ajustar la vista</translation>
    </message>
    <message>
        <source>collision</source>
        <comment>under the count 1</comment>
        <extracomment>ui/pane</extracomment>
        <translation>choque</translation>
    </message>
    <message>
        <source>collisions</source>
        <comment>under the count</comment>
        <extracomment>ui/pane</extracomment>
        <translation>choques</translation>
    </message>
    <message>
        <source>The experiment</source>
        <extracomment>ui/pane</extracomment>
        <translation>El experimento</translation>
    </message>
    <message>
        <source>Press 0 to fit the view</source>
        <extracomment>ui/pane</extracomment>
        <translation>Pulsa 0 para ajustar la vista</translation>
    </message>
    <message>
        <source>No marks among more than %1 balls</source>
        <extracomment>ui/pane</extracomment>
        <translation>Sin marcas con más de %1 bolas</translation>
    </message>
    <message>
        <source>Marks end at %1 s</source>
        <extracomment>ui/pane</extracomment>
        <translation>Las marcas acaban a los %1 s</translation>
    </message>
    <message>
        <source>The ball&apos;s path cannot be found: %1</source>
        <extracomment>ui/pane</extracomment>
        <translation>No se puede hallar la trayectoria de la bola: %1</translation>
    </message>
    <message>
        <source>Logarithmic &amp;%1</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;%1 logarítmico</translation>
    </message>
    <message>
        <source>%1 from</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 desde</translation>
    </message>
    <message>
        <source>%1 to</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 hasta</translation>
    </message>
    <message>
        <source>Axes and Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ejes y título</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;One scale for both axes</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Una escala para ambos ejes</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 bolas</translation>
    </message>
    <message>
        <source>All balls</source>
        <extracomment>ui/plots</extracomment>
        <translation>Todas las bolas</translation>
    </message>
    <message>
        <source>Followed ball</source>
        <extracomment>ui/plots</extracomment>
        <translation>Bola seguida</translation>
    </message>
    <message>
        <source>No ball moves relative to another</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ninguna bola se mueve respecto a otra</translation>
    </message>
    <message>
        <source>No ball is moving</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ninguna bola se mueve</translation>
    </message>
    <message>
        <source>Measured</source>
        <extracomment>ui/plots</extracomment>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <extracomment>ui/plots</extracomment>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Too dense to draw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Demasiado denso para dibujarlo</translation>
    </message>
    <message>
        <source>Big: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grande: %1</translation>
    </message>
    <message>
        <source>Small: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pequeño: %1</translation>
    </message>
    <message>
        <source>End zone</source>
        <extracomment>ui/plots</extracomment>
        <translation>Zona final</translation>
    </message>
    <message>
        <source>Equal arcs of 2θ</source>
        <extracomment>ui/plots</extracomment>
        <translation>Arcos iguales de 2θ</translation>
    </message>
    <message>
        <source>θ = %1 rad</source>
        <extracomment>ui/plots</extracomment>
        <translation>θ = %1 rad</translation>
    </message>
    <message>
        <source>velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>Big: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grande: √m·x</translation>
    </message>
    <message>
        <source>Small: √m·x</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pequeño: √m·x</translation>
    </message>
    <message>
        <source> (drawn stretched)</source>
        <extracomment>ui/plots</extracomment>
        <translation> (dibujado estirado)</translation>
    </message>
    <message>
        <source>Blocks touch</source>
        <extracomment>ui/plots</extracomment>
        <translation>Bloques en contacto</translation>
    </message>
    <message>
        <source>Along the wall&apos;s mirror</source>
        <extracomment>ui/plots</extracomment>
        <translation>A lo largo del espejo de la pared</translation>
    </message>
    <message>
        <source>Across it</source>
        <extracomment>ui/plots</extracomment>
        <translation>En perpendicular</translation>
    </message>
    <message>
        <source>Mirrors crossed</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espejos cruzados</translation>
    </message>
    <message>
        <source>Other mirrors</source>
        <extracomment>ui/plots</extracomment>
        <translation>Otros espejos</translation>
    </message>
    <message>
        <source>Not all are drawn</source>
        <extracomment>ui/plots</extracomment>
        <translation>No se dibujan todos</translation>
    </message>
    <message>
        <source>Energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Sum of all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Suma</translation>
    </message>
    <message>
        <source>the limits of {} are {} and {}, but the first must be clearly below the second</source>
        <extracomment>ui/plots</extracomment>
        <translation>los límites de {} son {} y {}, pero el primero debe ser claramente menor que el segundo</translation>
    </message>
    <message>
        <source>{} is logarithmic, so its limits must be above 0</source>
        <extracomment>ui/plots</extracomment>
        <translation>{} es logarítmico, así que sus límites deben ser mayores que 0</translation>
    </message>
    <message>
        <source>This plot has no logarithmic form</source>
        <extracomment>ui/plots</extracomment>
        <translation>Esta gráfica no tiene forma logarítmica</translation>
    </message>
    <message>
        <source>Not shown: %1 at or below zero</source>
        <extracomment>ui/plots</extracomment>
        <translation>No se muestran: %1 en cero o por debajo</translation>
    </message>
    <message>
        <source>So far: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Hasta ahora: %1 J de trabajo %2</translation>
    </message>
    <message>
        <source>Last cycle: %1 J of work %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Último ciclo: %1 J de trabajo %2</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>ui/plots</extracomment>
        <translation>recibido</translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>ui/plots</extracomment>
        <translation>cedido</translation>
    </message>
    <message>
        <source>Last cycle: %1 J out, η = %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Último ciclo: %1 J cedidos, η = %2</translation>
    </message>
    <message>
        <source>There is no piston</source>
        <extracomment>ui/plots</extracomment>
        <translation>No hay pistón</translation>
    </message>
    <message>
        <source>Isotherm</source>
        <extracomment>ui/plots</extracomment>
        <translation>Isoterma</translation>
    </message>
    <message>
        <source>Adiabat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Adiabática</translation>
    </message>
    <message>
        <source>This area holds no gas</source>
        <extracomment>ui/plots</extracomment>
        <translation>Esta área no contiene gas</translation>
    </message>
    <message>
        <source>Change of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Variación de energía</translation>
    </message>
    <message>
        <source>Lost otherwise</source>
        <extracomment>ui/plots</extracomment>
        <translation>Otras pérdidas</translation>
    </message>
    <message>
        <source>%1 = %2 at %3 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 = %2 a los %3 s</translation>
    </message>
    <message>
        <source>Held %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Retenida %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>ui/plots</extracomment>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>Since the start</source>
        <extracomment>ui/plots</extracomment>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Over the last %1 s</source>
        <extracomment>ui/plots</extracomment>
        <translation>En los últimos %1 s</translation>
    </message>
    <message>
        <source>A&amp;xes and Title…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Ejes y título…</translation>
    </message>
    <message>
        <source>&amp;Save Plot as Picture…</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Guardar la gráfica como imagen…</translation>
    </message>
    <message>
        <source>&amp;Copy Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Copiar la gráfica</translation>
    </message>
    <message>
        <source>&amp;Export Plot&apos;s Data…</source>
        <extracomment>ui/plots</extracomment>
        <translation>Exportar los &amp;datos de la gráfica…</translation>
    </message>
    <message>
        <source>&amp;Hold Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Retener curvas</translation>
    </message>
    <message>
        <source>Keep this run&apos;s curves and paths while others run; up to %1 runs</source>
        <extracomment>ui/plots</extracomment>
        <translation>Conserva las curvas y trayectorias de esta simulación mientras corren otras; hasta %1</translation>
    </message>
    <message>
        <source>C&amp;lear Held Curves</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Borrar las curvas retenidas</translation>
    </message>
    <message>
        <source>&amp;Add Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Añadir gráfica</translation>
    </message>
    <message>
        <source>Show another plot; up to %1 fit side by side</source>
        <extracomment>ui/plots</extracomment>
        <translation>Muestra otra gráfica; caben hasta %1 juntas</translation>
    </message>
    <message>
        <source>&amp;Remove Plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>&amp;Quitar gráfica</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <extracomment>ui/plots</extracomment>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Potential</source>
        <extracomment>ui/plots</extracomment>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Translation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Traslación</translation>
    </message>
    <message>
        <source>Rotation</source>
        <extracomment>ui/plots</extracomment>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Lost to friction</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: rozamiento</translation>
    </message>
    <message>
        <source>All lost</source>
        <extracomment>ui/plots</extracomment>
        <translation>Toda la perdida</translation>
    </message>
    <message>
        <source>In springs</source>
        <extracomment>ui/plots</extracomment>
        <translation>En muelles</translation>
    </message>
    <message>
        <source>Lost in impacts</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: choques</translation>
    </message>
    <message>
        <source>Lost to drag</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: arrastre</translation>
    </message>
    <message>
        <source>Lost to flocking</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: bandada</translation>
    </message>
    <message>
        <source>Lost as heat</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: calor</translation>
    </message>
    <message>
        <source>Lost as work</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: trabajo</translation>
    </message>
    <message>
        <source>Lost to edits</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pérdida: ediciones</translation>
    </message>
    <message>
        <source>Drag, damping</source>
        <extracomment>ui/plots</extracomment>
        <translation>Arrastre, amortig.</translation>
    </message>
    <message>
        <source>Select a ball that has a string, a rod or a spring</source>
        <extracomment>ui/plots</extracomment>
        <translation>Selecciona una bola con cuerda, varilla o muelle</translation>
    </message>
    <message>
        <source>Phase space, scaled</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espacio de fases, a escala</translation>
    </message>
    <message>
        <source>Phase space, raw</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espacio de fases, directo</translation>
    </message>
    <message>
        <source>Small</source>
        <extracomment>ui/plots</extracomment>
        <translation>Pequeño</translation>
    </message>
    <message>
        <source>Big</source>
        <extracomment>ui/plots</extracomment>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Wedge of positions</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cuña de posiciones</translation>
    </message>
    <message>
        <source>Wedge, unfolded</source>
        <extracomment>ui/plots</extracomment>
        <translation>Cuña, desplegada</translation>
    </message>
    <message>
        <source>Phase space</source>
        <extracomment>ui/plots</extracomment>
        <translation>Espacio de fases</translation>
    </message>
    <message>
        <source>Ball&apos;s position</source>
        <extracomment>ui/plots</extracomment>
        <translation>Posición de la bola</translation>
    </message>
    <message>
        <source>Ball&apos;s velocity</source>
        <extracomment>ui/plots</extracomment>
        <translation>Velocidad de la bola</translation>
    </message>
    <message>
        <source>Pressure against area</source>
        <extracomment>ui/plots</extracomment>
        <translation>Presión frente a área</translation>
    </message>
    <message>
        <source>Heat, work and energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Calor, trabajo y energía</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Hidden until the reveal</source>
        <extracomment>ui/plots</extracomment>
        <translation>Oculto hasta que se revele</translation>
    </message>
    <message>
        <source>What to plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Qué representar</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <extracomment>ui/plots</extracomment>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Save, copy or hold this plot</source>
        <extracomment>ui/plots</extracomment>
        <translation>Guardar, copiar o retener esta gráfica</translation>
    </message>
    <message>
        <source>against</source>
        <extracomment>ui/plots</extracomment>
        <translation>frente a</translation>
    </message>
    <message>
        <source>This run</source>
        <extracomment>ui/plots</extracomment>
        <translation>Esta simulación</translation>
    </message>
    <message>
        <source>Name in a file or a command: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Nombre en un archivo o una orden: %1</translation>
    </message>
    <message>
        <source>Column in a file: %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Columna en un archivo: %1</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <extracomment>ui/plots</extracomment>
        <translation>Restablecer el &amp;zoom</translation>
    </message>
    <message>
        <source>Magnify</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Show the rounding in the last digits, which is no loss of energy</source>
        <extracomment>ui/plots</extracomment>
        <translation>Muestra el redondeo de las últimas cifras, que no es pérdida de energía</translation>
    </message>
    <message>
        <source>Plot of %1 against %2</source>
        <extracomment>ui/plots</extracomment>
        <translation>Gráfica de %1 frente a %2</translation>
    </message>
    <message>
        <source>Collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Choque %1</translation>
    </message>
    <message>
        <source>Just after collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Justo después del choque %1</translation>
    </message>
    <message>
        <source>Just before collision %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Justo antes del choque %1</translation>
    </message>
    <message>
        <source>Peak</source>
        <extracomment>ui/plots</extracomment>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Trough</source>
        <extracomment>ui/plots</extracomment>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>No drift at all</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ninguna deriva</translation>
    </message>
    <message>
        <source>Flat: at rounding level, %1</source>
        <extracomment>ui/plots</extracomment>
        <translation>Plana: solo redondeo, %1</translation>
    </message>
    <message>
        <source>Magnified: at rounding level</source>
        <extracomment>ui/plots</extracomment>
        <translation>Ampliada: solo redondeo</translation>
    </message>
    <message>
        <source>a frame could not be encoded</source>
        <extracomment>ui/record</extracomment>
        <translation>no se pudo codificar un fotograma</translation>
    </message>
    <message>
        <source>Record</source>
        <extracomment>ui/record</extracomment>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Plays the run again from its start, with what you did on the way, and draws every frame.</source>
        <extracomment>ui/record</extracomment>
        <translation>Repite la simulación desde el inicio, con lo que hiciste por el camino, y dibuja cada fotograma.</translation>
    </message>
    <message>
        <source>Install ffmpeg for MP4 and GIF.</source>
        <extracomment>ui/record</extracomment>
        <translation>Instala ffmpeg para MP4 y GIF.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <extracomment>ui/record</extracomment>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <extracomment>ui/record</extracomment>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>Numbered PNGs in a folder</source>
        <extracomment>ui/record</extracomment>
        <translation>PNG numerados en una carpeta</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>Frames a &amp;second</source>
        <extracomment>ui/record</extracomment>
        <translation>Fotogramas por &amp;segundo</translation>
    </message>
    <message>
        <source>To the &amp;last collision</source>
        <extracomment>ui/record</extracomment>
        <translation>Hasta el último &amp;choque</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>S&amp;peed</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>Slow down where &amp;collisions crowd</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Ralentizar donde se agolpan los choques</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <extracomment>ui/record</extracomment>
        <translation>Fondo &amp;oscuro</translation>
    </message>
    <message>
        <source>Pl&amp;ots</source>
        <extracomment>ui/record</extracomment>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>&amp;Record…</source>
        <extracomment>ui/record</extracomment>
        <translation>Gr&amp;abar…</translation>
    </message>
    <message>
        <source>A GIF has at most %1 frames a second.</source>
        <extracomment>ui/record</extracomment>
        <translation>Un GIF tiene como mucho %1 fotogramas por segundo.</translation>
    </message>
    <message>
        <source>Record To</source>
        <extracomment>ui/record</extracomment>
        <translation>Grabar en</translation>
    </message>
    <message>
        <source>Recording</source>
        <extracomment>ui/record</extracomment>
        <translation>Grabando</translation>
    </message>
    <message>
        <source>the recording would pass the limit of {} frames: end it earlier, or raise the speed</source>
        <extracomment>ui/record</extracomment>
        <translation>la grabación superaría el límite de {} fotogramas: termínala antes o sube la velocidad</translation>
    </message>
    <message>
        <source>&quot;{}&quot;: a recording&apos;s name must end in .mp4, .gif or .png</source>
        <extracomment>ui/record</extracomment>
        <translation>&quot;{}&quot;: el nombre de una grabación debe acabar en .mp4, .gif o .png</translation>
    </message>
    <message>
        <source>a recording&apos;s sides must be from {} to {} pixels, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>los lados de una grabación deben medir de {} a {} píxeles, no {}</translation>
    </message>
    <message>
        <source>a .{} recording must have from 1 to {} frames a second, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>una grabación .{} debe tener de 1 a {} fotogramas por segundo, no {}</translation>
    </message>
    <message>
        <source>a recording&apos;s speed must be above 0, not {}</source>
        <extracomment>ui/record</extracomment>
        <translation>la velocidad de una grabación debe ser mayor que 0, no {}</translation>
    </message>
    <message>
        <source>a recording cannot end before time 0</source>
        <extracomment>ui/record</extracomment>
        <translation>una grabación no puede acabar antes del tiempo 0</translation>
    </message>
    <message>
        <source>They are numbered PNGs, as ffmpeg is not installed.</source>
        <extracomment>ui/record</extracomment>
        <translation>Son PNG numerados, porque ffmpeg no está instalado.</translation>
    </message>
    <message>
        <source>They are %1x%2, as an MP4&apos;s sides must be even.</source>
        <extracomment>ui/record</extracomment>
        <translation>Miden %1x%2, porque los lados de un MP4 deben ser pares.</translation>
    </message>
    <message>
        <source>This ffmpeg cannot encode H.264, so browsers may not play the video.</source>
        <extracomment>ui/record</extracomment>
        <translation>Este ffmpeg no codifica H.264, así que puede que los navegadores no reproduzcan el vídeo.</translation>
    </message>
    <message>
        <source>1 frame</source>
        <extracomment>ui/record</extracomment>
        <translation>1 fotograma</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <extracomment>ui/record</extracomment>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>Recorded %1 in %2</source>
        <extracomment>ui/record</extracomment>
        <translation>Grabación de %1 en %2</translation>
    </message>
    <message>
        <source>there is not enough memory for a frame</source>
        <extracomment>ui/record</extracomment>
        <translation>no hay memoria suficiente para un fotograma</translation>
    </message>
    <message>
        <source>the temporary folder cannot be used: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>no se puede usar la carpeta temporal: %1</translation>
    </message>
    <message>
        <source>ffmpeg did not start: %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg no arrancó: %1</translation>
    </message>
    <message>
        <source>ffmpeg failed. %1</source>
        <extracomment>ui/record</extracomment>
        <translation>ffmpeg falló. %1</translation>
    </message>
    <message>
        <source>%1 step %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 paso %2</translation>
    </message>
    <message>
        <source>Largest energy drift so far</source>
        <extracomment>ui/studies</extracomment>
        <translation>Mayor deriva de energía hasta ahora</translation>
    </message>
    <message>
        <source>No drift at all: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ninguna deriva: %1</translation>
    </message>
    <message>
        <source>&amp;Logarithmic</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Logarítmica</translation>
    </message>
    <message>
        <source>Compare Engines</source>
        <extracomment>ui/studies</extracomment>
        <translation>Comparar motores</translation>
    </message>
    <message>
        <source>The open scene goes from its start through every engine. Errors are measured against the most accurate one; for blocks, its count is proved.

Energy drift is the numerical error alone: what collisions and drag really take is left out.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La escena abierta pasa desde su inicio por cada motor. Los errores se miden respecto al más exacto; con bloques, su recuento está demostrado.

La deriva de energía es solo el error numérico: no cuenta lo que de verdad quitan los choques y el arrastre.</translation>
    </message>
    <message>
        <source>Energy drift against time</source>
        <extracomment>ui/studies</extracomment>
        <translation>Deriva de energía frente a tiempo</translation>
    </message>
    <message>
        <source>Energy drift against collisions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Deriva de energía frente a choques</translation>
    </message>
    <message>
        <source>Untitled scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>Escena sin título</translation>
    </message>
    <message>
        <source>%1 of %2 engines done.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 de %2 motores terminados.</translation>
    </message>
    <message>
        <source>Export &amp;Averages…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exportar &amp;promedios…</translation>
    </message>
    <message>
        <source>Measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Medir</translation>
    </message>
    <message>
        <source>The open scene runs from its start, with the changes that you made on the way. The table gives each average with one standard error.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La escena abierta corre desde su inicio, con los cambios que hiciste por el camino. La tabla da cada promedio con un error estándar.</translation>
    </message>
    <message>
        <source>Name in a command: %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nombre en una orden: %1</translation>
    </message>
    <message>
        <source>What to measure</source>
        <extracomment>ui/studies</extracomment>
        <translation>Qué medir</translation>
    </message>
    <message>
        <source>measurements are of balls, and the open scene is of blocks.</source>
        <extracomment>ui/studies</extracomment>
        <translation>las medidas son para bolas, y la escena abierta es de bloques.</translation>
    </message>
    <message>
        <source>Ran for %1 s.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Se simularon %1 s.</translation>
    </message>
    <message>
        <source>The measurement appears here once it has run.</source>
        <extracomment>ui/studies</extracomment>
        <translation>La medida aparecerá aquí cuando se haya hecho.</translation>
    </message>
    <message>
        <source>Quantity</source>
        <extracomment>ui/studies</extracomment>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Standard error</source>
        <extracomment>ui/studies</extracomment>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>Theory</source>
        <extracomment>ui/studies</extracomment>
        <translation>Teoría</translation>
    </message>
    <message>
        <source>Stop at collision</source>
        <extracomment>ui/studies</extracomment>
        <translation>Parar en el choque</translation>
    </message>
    <message>
        <source>Stop just after this collision, if it comes first</source>
        <extracomment>ui/studies</extracomment>
        <translation>Para justo después de este choque, si llega antes</translation>
    </message>
    <message>
        <source>Follow ball</source>
        <extracomment>ui/studies</extracomment>
        <translation>Seguir la bola</translation>
    </message>
    <message>
        <source>Whose place, velocity and highest point are reported. Otherwise the first ball that is no peg</source>
        <extracomment>ui/studies</extracomment>
        <translation>De la que se dan posición, velocidad y punto más alto. Si no, la primera bola que no sea un clavo</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <extracomment>ui/studies</extracomment>
        <translation>Estabilización</translation>
    </message>
    <message>
        <source>Averages and tables leave out this much of the start</source>
        <extracomment>ui/studies</extracomment>
        <translation>Los promedios y las tablas omiten este tramo inicial</translation>
    </message>
    <message>
        <source>Window</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>How far back a recent average reaches, and the longest lag of the mean squared displacement. Otherwise a share of the run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cuánto abarca un promedio reciente, y el mayor retardo del desplazamiento cuadrático medio. Si no, una parte de la simulación</translation>
    </message>
    <message>
        <source>Count against mass ratio</source>
        <extracomment>ui/studies</extracomment>
        <translation>Choques frente a razón de masas</translation>
    </message>
    <message>
        <source>Two blocks and a wall</source>
        <extracomment>ui/studies</extracomment>
        <translation>Dos bloques y una pared</translation>
    </message>
    <message>
        <source>Error against time step, by integrator</source>
        <extracomment>ui/studies</extracomment>
        <translation>Error frente a paso, por integrador</translation>
    </message>
    <message>
        <source>A ball thrown through air</source>
        <extracomment>ui/studies</extracomment>
        <translation>Una bola lanzada en el aire</translation>
    </message>
    <message>
        <source>Range against angle, with and without drag</source>
        <extracomment>ui/studies</extracomment>
        <translation>Alcance frente a ángulo, con y sin aire</translation>
    </message>
    <message>
        <source>A ball launched at 20 m/s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Una bola lanzada a 20 m/s</translation>
    </message>
    <message>
        <source>Pressure against number of balls</source>
        <extracomment>ui/studies</extracomment>
        <translation>Presión frente a número de bolas</translation>
    </message>
    <message>
        <source>A gas in a box</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un gas en una caja</translation>
    </message>
    <message>
        <source>Results</source>
        <extracomment>ui/studies</extracomment>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancelled. %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cancelado. %1</translation>
    </message>
    <message>
        <source>Axes…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ejes…</translation>
    </message>
    <message>
        <source>The plot&apos;s title, scales and limits</source>
        <extracomment>ui/studies</extracomment>
        <translation>Título, escalas y límites de la gráfica</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exportar &amp;tabla…</translation>
    </message>
    <message>
        <source>Export Plot&apos;s &amp;Data…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Exportar &amp;curvas…</translation>
    </message>
    <message>
        <source>&amp;Save Plot…</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Guardar gráfica…</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Otherwise blocks run to their last collision, and balls for 10 s</source>
        <extracomment>ui/studies</extracomment>
        <translation>Si no, los bloques corren hasta su último choque, y las bolas 10 s</translation>
    </message>
    <message>
        <source>Measure &amp;errors</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Medir errores</translation>
    </message>
    <message>
        <source>All colu&amp;mns</source>
        <extracomment>ui/studies</extracomment>
        <translation>T&amp;odas las columnas</translation>
    </message>
    <message>
        <source>Sweep</source>
        <extracomment>ui/studies</extracomment>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>The open scene</source>
        <extracomment>ui/studies</extracomment>
        <translation>La escena abierta</translation>
    </message>
    <message>
        <source>Ready to run</source>
        <extracomment>ui/studies</extracomment>
        <translation>Listos para ejecutar</translation>
    </message>
    <message>
        <source>Or ask your own</source>
        <extracomment>ui/studies</extracomment>
        <translation>O haz tu pregunta</translation>
    </message>
    <message>
        <source>Sce&amp;ne</source>
        <extracomment>ui/studies</extracomment>
        <translation>E&amp;scena</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Variar</translation>
    </message>
    <message>
        <source>&amp;And</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Y</translation>
    </message>
    <message>
        <source>Also run the most accurate engine, and report the differences</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ejecuta también el motor más exacto y da las diferencias</translation>
    </message>
    <message>
        <source>More Questions</source>
        <extracomment>ui/studies</extracomment>
        <translation>Más preguntas</translation>
    </message>
    <message>
        <source>More &amp;Questions…</source>
        <extracomment>ui/studies</extracomment>
        <translation>Más p&amp;reguntas…</translation>
    </message>
    <message>
        <source>Stop at a collision, follow a ball, leave out a warm-up or measure more</source>
        <extracomment>ui/studies</extracomment>
        <translation>Parar en un choque, seguir una bola, omitir una estabilización o medir más</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>&amp;Also find</source>
        <extracomment>ui/studies</extracomment>
        <translation>&amp;Hallar también</translation>
    </message>
    <message>
        <source>1 / %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>1 / %1</translation>
    </message>
    <message>
        <source>A result</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un resultado</translation>
    </message>
    <message>
        <source>What is varied</source>
        <extracomment>ui/studies</extracomment>
        <translation>Lo que se varía</translation>
    </message>
    <message>
        <source>What to plot it against</source>
        <extracomment>ui/studies</extracomment>
        <translation>Frente a qué representarlo</translation>
    </message>
    <message>
        <source>What to fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Qué ajustar</translation>
    </message>
    <message>
        <source>No fit</source>
        <extracomment>ui/studies</extracomment>
        <translation>Sin ajuste</translation>
    </message>
    <message>
        <source>Fit a line</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ajustar una recta</translation>
    </message>
    <message>
        <source>Fit a power law</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ajustar una potencia</translation>
    </message>
    <message>
        <source>Show every result in the table, not only the main ones</source>
        <extracomment>ui/studies</extracomment>
        <translation>Muestra todos los resultados en la tabla, no solo los principales</translation>
    </message>
    <message>
        <source>{} is varied twice; a pair counts as one value</source>
        <extracomment>ui/studies</extracomment>
        <translation>{} se varía dos veces; un par cuenta como un valor</translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 de %2 simulaciones hechas</translation>
    </message>
    <message>
        <source>%1; %2 failed.</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1; fallidas: %2.</translation>
    </message>
    <message>
        <source>Choose a sweep, and its results appear here.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Elige un barrido y sus resultados aparecerán aquí.</translation>
    </message>
    <message>
        <source>Enskog</source>
        <extracomment>ui/studies</extracomment>
        <translation>Enskog</translation>
    </message>
    <message>
        <source>exponent %1, factor %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>exponente %1, factor %2</translation>
    </message>
    <message>
        <source>slope %1, intercept %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>pendiente %1, ordenada en el origen %2</translation>
    </message>
    <message>
        <source>%1, reduced χ² %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1, χ² reducido %2</translation>
    </message>
    <message>
        <source>Fitted %1</source>
        <extracomment>ui/studies</extracomment>
        <translation>Ajuste: %1</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value, or zero</source>
        <extracomment>ui/studies</extracomment>
        <translation>No se muestran: %1 sin valor, o cero</translation>
    </message>
    <message>
        <source>Not shown: %1 with no value</source>
        <extracomment>ui/studies</extracomment>
        <translation>No se muestran: %1 sin valor</translation>
    </message>
    <message>
        <source>Too short for an error bar: %1 of the runs</source>
        <extracomment>ui/studies</extracomment>
        <translation>Demasiado cortas para una barra de error: %1 de las simulaciones</translation>
    </message>
    <message>
        <source>A fit needs numbers at two or more x</source>
        <extracomment>ui/studies</extracomment>
        <translation>Un ajuste necesita números en dos o más x</translation>
    </message>
    <message>
        <source>What to vary</source>
        <extracomment>ui/studies</extracomment>
        <translation>Qué variar</translation>
    </message>
    <message>
        <source>Which one</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>How the values are spaced</source>
        <extracomment>ui/studies</extracomment>
        <translation>Cómo se espacian los valores</translation>
    </message>
    <message>
        <source>Values</source>
        <extracomment>ui/studies</extracomment>
        <translation>Valores</translation>
    </message>
    <message>
        <source>no. </source>
        <extracomment>ui/studies</extracomment>
        <translation>n.º </translation>
    </message>
    <message>
        <source>In equal steps</source>
        <extracomment>ui/studies</extracomment>
        <translation>En pasos iguales</translation>
    </message>
    <message>
        <source>In equal ratios (logarithmic)</source>
        <extracomment>ui/studies</extracomment>
        <translation>En razones iguales (log)</translation>
    </message>
    <message>
        <source>Over a list</source>
        <extracomment>ui/studies</extracomment>
        <translation>Según una lista</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <extracomment>ui/studies</extracomment>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>Pairs of corners, such as [[0,0],[5,10]], between commas.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Pares de esquinas, como [[0,0],[5,10]], entre comas.</translation>
    </message>
    <message>
        <source>With commas between: 1, 2.5, 10</source>
        <extracomment>ui/studies</extracomment>
        <translation>Separados por comas: 1, 2.5, 10</translation>
    </message>
    <message>
        <source>%1 values: %2</source>
        <extracomment>ui/studies</extracomment>
        <translation>%1 valores: %2</translation>
    </message>
    <message>
        <source>From and To must differ.</source>
        <extracomment>ui/studies</extracomment>
        <translation>«Desde» y «Hasta» deben ser distintos.</translation>
    </message>
    <message>
        <source>For equal ratios, From and To must have one sign and not be 0.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Para razones iguales, «Desde» y «Hasta» deben tener el mismo signo y no ser 0.</translation>
    </message>
    <message>
        <source>Tick at least one value of “%1”.</source>
        <extracomment>ui/studies</extracomment>
        <translation>Marca al menos un valor de «%1».</translation>
    </message>
    <message>
        <source>Rows copied: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Filas copiadas: %1</translation>
    </message>
    <message>
        <source>Follow playback</source>
        <extracomment>ui/table</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>All digits</source>
        <extracomment>ui/table</extracomment>
        <translation>Todas las cifras</translation>
    </message>
    <message>
        <source>Go to row</source>
        <extracomment>ui/table</extracomment>
        <translation>Ir a la fila</translation>
    </message>
    <message>
        <source>&amp;Copy Selected Rows</source>
        <extracomment>ui/table</extracomment>
        <translation>&amp;Copiar las filas seleccionadas</translation>
    </message>
    <message>
        <source>Go to</source>
        <extracomment>ui/table</extracomment>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>No collisions yet</source>
        <extracomment>ui/table</extracomment>
        <translation>Aún no hay choques</translation>
    </message>
    <message>
        <source>The first %1 of endless collisions</source>
        <extracomment>ui/table</extracomment>
        <translation>Los primeros %1 de infinitos choques</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <extracomment>ui/table</extracomment>
        <translation>Choques: %1</translation>
    </message>
    <message>
        <source>This run has %1 collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>Esta simulación tiene %1 choques.</translation>
    </message>
    <message>
        <source>There have been %1 collisions so far.</source>
        <extracomment>ui/table</extracomment>
        <translation>Hasta ahora ha habido %1 choques.</translation>
    </message>
    <message>
        <source>Select the rows to copy.</source>
        <extracomment>ui/table</extracomment>
        <translation>Selecciona las filas que copiar.</translation>
    </message>
    <message>
        <source>Up to %1 rows can be copied. For more, use Export Collisions.</source>
        <extracomment>ui/table</extracomment>
        <translation>Se pueden copiar hasta %1 filas. Para más, usa «Exportar choques».</translation>
    </message>
    <message>
        <source>there is no run to read, or no memory for it</source>
        <extracomment>ui/table</extracomment>
        <translation>no hay simulación que leer, o falta memoria</translation>
    </message>
    <message>
        <source>Velocity just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Velocidad justo antes del choque</translation>
    </message>
    <message>
        <source>Velocity just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Velocidad justo después del choque</translation>
    </message>
    <message>
        <source>
No.</source>
        <extracomment>ui/table</extracomment>
        <translation>
N.º</translation>
    </message>
    <message>
        <source>The collision&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>El número del choque</translation>
    </message>
    <message>
        <source>Time
(s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Tiempo
(s)</translation>
    </message>
    <message>
        <source>When it happened</source>
        <extracomment>ui/table</extracomment>
        <translation>Cuándo ocurrió</translation>
    </message>
    <message>
        <source>
Kind</source>
        <extracomment>ui/table</extracomment>
        <translation>
Tipo</translation>
    </message>
    <message>
        <source>Between a pair of bodies, or with a wall or a piston</source>
        <extracomment>ui/table</extracomment>
        <translation>Entre un par de cuerpos, o con una pared o un pistón</translation>
    </message>
    <message>
        <source>Position (m)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>Posición (m)
Pequeño</translation>
    </message>
    <message>
        <source>The small block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>La cara izquierda del bloque pequeño</translation>
    </message>
    <message>
        <source>Position (m)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>Posición (m)
Grande</translation>
    </message>
    <message>
        <source>The big block&apos;s left face</source>
        <extracomment>ui/table</extracomment>
        <translation>La cara izquierda del bloque grande</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>v antes (m/s)
Pequeño</translation>
    </message>
    <message>
        <source>Velocity before (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>v antes (m/s)
Grande</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Small</source>
        <extracomment>ui/table</extracomment>
        <translation>v después (m/s)
Pequeño</translation>
    </message>
    <message>
        <source>Velocity after (m/s)
Big</source>
        <extracomment>ui/table</extracomment>
        <translation>v después (m/s)
Grande</translation>
    </message>
    <message>
        <source>Momentum
(kg·m/s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Momento
(kg·m/s)</translation>
    </message>
    <message>
        <source>Both blocks&apos; momentum, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Momento de ambos bloques, después</translation>
    </message>
    <message>
        <source>Energy
(J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Energía
(J)</translation>
    </message>
    <message>
        <source>Both blocks&apos; energy, after</source>
        <extracomment>ui/table</extracomment>
        <translation>Energía de ambos bloques, después</translation>
    </message>
    <message>
        <source>Balls
A</source>
        <extracomment>ui/table</extracomment>
        <translation>Bolas
A</translation>
    </message>
    <message>
        <source>The first ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>El número de la primera bola</translation>
    </message>
    <message>
        <source>Balls
B</source>
        <extracomment>ui/table</extracomment>
        <translation>Bolas
B</translation>
    </message>
    <message>
        <source>The second ball&apos;s number</source>
        <extracomment>ui/table</extracomment>
        <translation>El número de la segunda bola</translation>
    </message>
    <message>
        <source>Contact (m)
x</source>
        <extracomment>ui/table</extracomment>
        <translation>Contacto (m)
x</translation>
    </message>
    <message>
        <source>The point of contact</source>
        <extracomment>ui/table</extracomment>
        <translation>El punto de contacto</translation>
    </message>
    <message>
        <source>Contact (m)
y</source>
        <extracomment>ui/table</extracomment>
        <translation>Contacto (m)
y</translation>
    </message>
    <message>
        <source>A before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A antes (m/s)
vx</translation>
    </message>
    <message>
        <source>A before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A antes (m/s)
vy</translation>
    </message>
    <message>
        <source>B before (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B antes (m/s)
vx</translation>
    </message>
    <message>
        <source>B before (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B antes (m/s)
vy</translation>
    </message>
    <message>
        <source>A after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>A después (m/s)
vx</translation>
    </message>
    <message>
        <source>A after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>A después (m/s)
vy</translation>
    </message>
    <message>
        <source>B after (m/s)
vx</source>
        <extracomment>ui/table</extracomment>
        <translation>B después (m/s)
vx</translation>
    </message>
    <message>
        <source>B after (m/s)
vy</source>
        <extracomment>ui/table</extracomment>
        <translation>B después (m/s)
vy</translation>
    </message>
    <message>
        <source>Impulse
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Impulso
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse</source>
        <extracomment>ui/table</extracomment>
        <translation>El módulo del impulso</translation>
    </message>
    <message>
        <source>Energy
lost (J)</source>
        <extracomment>ui/table</extracomment>
        <translation>Energía
perdida (J)</translation>
    </message>
    <message>
        <source>The energy that this collision took</source>
        <extracomment>ui/table</extracomment>
        <translation>La energía que se llevó este choque</translation>
    </message>
    <message>
        <source>A spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>Giro de A (rad/s)
antes</translation>
    </message>
    <message>
        <source>Anticlockwise, just before the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Antihorario, justo antes del choque</translation>
    </message>
    <message>
        <source>A spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>Giro de A (rad/s)
después</translation>
    </message>
    <message>
        <source>Anticlockwise, just after the collision</source>
        <extracomment>ui/table</extracomment>
        <translation>Antihorario, justo después del choque</translation>
    </message>
    <message>
        <source>B spin (rad/s)
before</source>
        <extracomment>ui/table</extracomment>
        <translation>Giro de B (rad/s)
antes</translation>
    </message>
    <message>
        <source>B spin (rad/s)
after</source>
        <extracomment>ui/table</extracomment>
        <translation>Giro de B (rad/s)
después</translation>
    </message>
    <message>
        <source>Friction
(N·s)</source>
        <extracomment>ui/table</extracomment>
        <translation>Rozam.
(N·s)</translation>
    </message>
    <message>
        <source>The size of the impulse along the surfaces</source>
        <extracomment>ui/table</extracomment>
        <translation>El módulo del impulso a lo largo de las superficies</translation>
    </message>
    <message>
        <source>%1
Column in a file: %2</source>
        <extracomment>ui/table</extracomment>
        <translation>%1
Columna en un archivo: %2</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Unfinished Work</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Trabajo sin terminar</translation>
    </message>
    <message>
        <source>Quitting now cancels this:
%1</source>
        <extracomment>ui/tasks</extracomment>
        <translation>Salir ahora cancela esto:
%1</translation>
    </message>
    <message>
        <source>&amp;Quit Anyway</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Salir de todos modos</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <extracomment>ui/tasks</extracomment>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>{} is not a number: thousands come in groups of three digits</source>
        <extracomment>ui/text</extracomment>
        <translation>{} no es un número: los miles van en grupos de tres cifras</translation>
    </message>
    <message>
        <source>type a number, such as 0.5, 1e12, 1/60 or 100^50</source>
        <extracomment>ui/text</extracomment>
        <translation>escribe un número, como 0.5, 1e12, 1/60 o 100^50</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>ui/text</extracomment>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>semi-implicit Euler</source>
        <extracomment>ui/text</extracomment>
        <translation>Euler semiimplícito</translation>
    </message>
    <message>
        <source>time up</source>
        <extracomment>ui/text</extracomment>
        <translation>tiempo agotado</translation>
    </message>
    <message>
        <source>walls</source>
        <extracomment>ui/text</extracomment>
        <translation>paredes</translation>
    </message>
    <message>
        <source>wrap</source>
        <extracomment>ui/text</extracomment>
        <translation>periódicos</translation>
    </message>
    <message>
        <source>open</source>
        <extracomment>ui/text</extracomment>
        <translation>abiertos</translation>
    </message>
    <message>
        <source>string</source>
        <extracomment>ui/text</extracomment>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>rod</source>
        <extracomment>ui/text</extracomment>
        <translation>varilla</translation>
    </message>
    <message>
        <source>spring</source>
        <extracomment>ui/text</extracomment>
        <translation>muelle</translation>
    </message>
    <message>
        <source>between</source>
        <extracomment>ui/text</extracomment>
        <translation>en medio</translation>
    </message>
    <message>
        <source>impulse</source>
        <extracomment>ui/text</extracomment>
        <translation>impulso</translation>
    </message>
    <message>
        <source>swap</source>
        <extracomment>ui/text</extracomment>
        <translation>intercambio</translation>
    </message>
    <message>
        <source>pair</source>
        <extracomment>ui/text</extracomment>
        <translation>par</translation>
    </message>
    <message>
        <source>wall</source>
        <extracomment>ui/text</extracomment>
        <translation>pared</translation>
    </message>
    <message>
        <source>piston</source>
        <extracomment>ui/text</extracomment>
        <translation>pistón</translation>
    </message>
    <message>
        <source>separated</source>
        <extracomment>ui/text</extracomment>
        <translation>separados</translation>
    </message>
    <message>
        <source>collapsed</source>
        <extracomment>ui/text</extracomment>
        <translation>colapso</translation>
    </message>
    <message>
        <source>stalled</source>
        <extracomment>ui/text</extracomment>
        <translation>estancada</translation>
    </message>
    <message>
        <source>escaped</source>
        <extracomment>ui/text</extracomment>
        <translation>fuga</translation>
    </message>
    <message>
        <source>collision</source>
        <extracomment>ui/text</extracomment>
        <translation>choque</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>ui/text</extracomment>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>an owner and its quantity</comment>
        <extracomment>Whose, then what: &quot;Big block&quot;, &quot;mass&quot;. Outside English the second keeps its capital.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1
Key in a file: %2</source>
        <extracomment>ui/text</extracomment>
        <translation>%1
Clave en un archivo: %2</translation>
    </message>
    <message>
        <source>yes</source>
        <extracomment>ui/text</extracomment>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <extracomment>ui/text</extracomment>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 to %2%3</source>
        <extracomment>ui/text</extracomment>
        <translation>%1 a %2%3</translation>
    </message>
    <message>
        <source>the whole box</source>
        <extracomment>ui/text</extracomment>
        <translation>toda la caja</translation>
    </message>
    <message>
        <source>%1…%2 (%3 digits)</source>
        <extracomment>ui/text</extracomment>
        <translation>%1…%2 (%3 cifras)</translation>
    </message>
    <message>
        <source>Switch Gravity Off</source>
        <extracomment>ui/tools</extracomment>
        <translation>Quitar la gravedad</translation>
    </message>
    <message>
        <source>Point Gravity</source>
        <extracomment>ui/tools</extracomment>
        <translation>Orientar la gravedad</translation>
    </message>
    <message>
        <source>%1 %2 at %3°</source>
        <extracomment>ui/tools</extracomment>
        <translation>%1 %2 a %3°</translation>
    </message>
    <message>
        <source>Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>Measure with the Tape</source>
        <extracomment>ui/tools</extracomment>
        <translation>Medir con la cinta</translation>
    </message>
    <message>
        <source>Drag between two points. A click clears it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Arrastra entre dos puntos. Un clic la borra.</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>ui/tools</extracomment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>ui/tools</extracomment>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Select and Throw</source>
        <extracomment>ui/tools</extracomment>
        <translation>Seleccionar y lanzar</translation>
    </message>
    <message>
        <source>Click an object for its values, or drag it.</source>
        <extracomment>ui/tools</extracomment>
        <translation>Clic en un objeto para ver sus valores, o arrástralo.</translation>
    </message>
    <message>
        <source>The right button erases with any tool. The wheel sizes the brush.</source>
        <extracomment>ui/tools</extracomment>
        <translation>El botón derecho borra con cualquier herramienta. La rueda cambia el tamaño.</translation>
    </message>
    <message>
        <source>vx</source>
        <extracomment>ui/tools</extracomment>
        <translation>vx</translation>
    </message>
    <message>
        <source>vy</source>
        <extracomment>ui/tools</extracomment>
        <translation>vy</translation>
    </message>
    <message>
        <source>The size of the brush that the right button erases with</source>
        <extracomment>ui/tools</extracomment>
        <translation>El tamaño de la goma con que borra el botón derecho</translation>
    </message>
    <message>
        <source>Eraser</source>
        <extracomment>ui/tools</extracomment>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>ui/tools</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Overlays: labels, arrows, trails, marks and the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Capas: rótulos, flechas, estelas, marcas y cuadrícula</translation>
    </message>
    <message>
        <source>A string can go slack, a rod keeps its length, and a spring stretches</source>
        <extracomment>ui/tools</extracomment>
        <translation>Una cuerda puede aflojarse, una varilla conserva su longitud y un muelle se estira</translation>
    </message>
    <message>
        <source>Snap to the Grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <extracomment>ui/tools</extracomment>
        <translation>Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source>What is drawn, placed or moved lands on the grid (N)</source>
        <extracomment>ui/tools</extracomment>
        <translation>Lo que se dibuja, pone o mueve cae en la cuadrícula (N)</translation>
    </message>
    <message>
        <source>The spread of each velocity component, or an exact temperature</source>
        <extracomment>ui/tools</extracomment>
        <translation>La dispersión de cada componente de la velocidad, o una temperatura exacta</translation>
    </message>
    <message>
        <source>Carom scenes (*.toml);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Escenas de Carom (*.toml);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Abrir escena</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>Import Balls</source>
        <extracomment>ui/window</extracomment>
        <translation>Importar bolas</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <extracomment>ui/window</extracomment>
        <translation>Tablas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Importando %1</translation>
    </message>
    <message>
        <source>the scene was changed meanwhile, so import the table again.</source>
        <extracomment>ui/window</extracomment>
        <translation>la escena ha cambiado entretanto; importa la tabla de nuevo.</translation>
    </message>
    <message>
        <source>Balls imported: %1.</source>
        <extracomment>ui/window</extracomment>
        <translation>Bolas importadas: %1.</translation>
    </message>
    <message>
        <source>Save This Moment as a Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar este instante como escena</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <extracomment>ui/window</extracomment>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>scene</source>
        <extracomment>ui/window</extracomment>
        <translation>escena</translation>
    </message>
    <message>
        <source>Save Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar escena</translation>
    </message>
    <message>
        <source>You changed this scene while it ran. What should be saved?</source>
        <extracomment>ui/window</extracomment>
        <translation>Cambiaste esta escena mientras corría. ¿Qué quieres guardar?</translation>
    </message>
    <message>
        <source>This moment is a new scene with all that is in the pane now. The start is where Restart goes: the motion is rewound, and what you built stays. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Este instante es una escena nueva con todo lo que hay ahora en la vista. El inicio es adonde lleva «Reiniciar»: el movimiento se rebobina y lo que construiste se queda. %1</translation>
    </message>
    <message>
        <source>This &amp;Moment…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Este instante…</translation>
    </message>
    <message>
        <source>The &amp;Start</source>
        <extracomment>ui/window</extracomment>
        <translation>El &amp;inicio</translation>
    </message>
    <message>
        <source>The &amp;Run</source>
        <extracomment>ui/window</extracomment>
        <translation>La &amp;simulación</translation>
    </message>
    <message>
        <source>The run is the first start, with your changes scheduled at the times when you made them. %1</source>
        <extracomment>ui/window</extracomment>
        <translation>La simulación es el primer inicio, con tus cambios programados en los instantes en que los hiciste. %1</translation>
    </message>
    <message>
        <source>You have gone back in time, so this moment lacks your later changes. To have them, save the start, or cancel and go forward past %1 s.</source>
        <extracomment>ui/window</extracomment>
        <translation>Has retrocedido en el tiempo, así que a este instante le faltan tus cambios posteriores. Para tenerlos, guarda el inicio, o cancela y avanza más allá de %1 s.</translation>
    </message>
    <message>
        <source>Save Scene As</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar escena como</translation>
    </message>
    <message>
        <source>Schedule the Changes</source>
        <extracomment>ui/window</extracomment>
        <translation>Programar los cambios</translation>
    </message>
    <message>
        <source>Untitled</source>
        <extracomment>ui/window</extracomment>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>%1[*] – Carom</translation>
    </message>
    <message>
        <source>Gallery</source>
        <extracomment>ui/window</extracomment>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Search: blocks, gas, energy…</source>
        <extracomment>ui/window</extracomment>
        <translation>Buscar: bloques, gas, energía…</translation>
    </message>
    <message>
        <source>All topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Todos los temas</translation>
    </message>
    <message>
        <source>Topics</source>
        <extracomment>ui/window</extracomment>
        <translation>Temas</translation>
    </message>
    <message>
        <source>naive</source>
        <extracomment>ui/window</extracomment>
        <translation>naive</translation>
    </message>
    <message>
        <source>No preset has these words</source>
        <extracomment>ui/window</extracomment>
        <translation>Ningún ejemplo contiene estas palabras</translation>
    </message>
    <message>
        <source>Counting π</source>
        <extracomment>ui/window</extracomment>
        <translation>Contar π</translation>
    </message>
    <message>
        <source>Falling and flying</source>
        <extracomment>ui/window</extracomment>
        <translation>Caídas y vuelos</translation>
    </message>
    <message>
        <source>Rolling and sliding</source>
        <extracomment>ui/window</extracomment>
        <translation>Rodar y deslizar</translation>
    </message>
    <message>
        <source>Strings and springs</source>
        <extracomment>ui/window</extracomment>
        <translation>Cuerdas y muelles</translation>
    </message>
    <message>
        <source>Chaos</source>
        <extracomment>ui/window</extracomment>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Gases</source>
        <extracomment>ui/window</extracomment>
        <translation>Gases</translation>
    </message>
    <message>
        <source>Heat and work</source>
        <extracomment>ui/window</extracomment>
        <translation>Calor y trabajo</translation>
    </message>
    <message>
        <source>Piles and crowds</source>
        <extracomment>ui/window</extracomment>
        <translation>Montones y multitudes</translation>
    </message>
    <message>
        <source>Numerical methods</source>
        <extracomment>ui/window</extracomment>
        <translation>Métodos numéricos</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>ui/window</extracomment>
        <translation>Más</translation>
    </message>
    <message>
        <source>Go to Time</source>
        <extracomment>ui/window</extracomment>
        <translation>Ir a un instante</translation>
    </message>
    <message>
        <source>Go to Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Ir a un choque</translation>
    </message>
    <message>
        <source>A time in the past or the future, such as 2.5 or 1/60.</source>
        <extracomment>ui/window</extracomment>
        <translation>Un instante pasado o futuro, como 2.5 o 1/60.</translation>
    </message>
    <message>
        <source>A number of any length, such as 157 or 10^40.</source>
        <extracomment>ui/window</extracomment>
        <translation>Un número de cualquier longitud, como 157 o 10^40.</translation>
    </message>
    <message>
        <source> The last is %1.</source>
        <extracomment>ui/window</extracomment>
        <translation> El último es %1.</translation>
    </message>
    <message>
        <source>The blocks collide only %1 times.</source>
        <extracomment>ui/window</extracomment>
        <translation>Los bloques solo chocan %1 veces.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>This translation&apos;s entry in View → Language: its own name, and not the word for English.</extracomment>
        <translation>Español (traducido por un modelo de IA, aún sin revisar)</translation>
    </message>
    <message>
        <source>Carom will be in English from its next start.</source>
        <extracomment>With this translation&apos;s language in place of English.</extracomment>
        <translation>Carom estará en español desde el próximo inicio. La traducción es de un modelo de IA y aún no se ha revisado. El manual sigue en inglés.</translation>
    </message>
    <message>
        <source>The language changes at Carom&apos;s next start.</source>
        <extracomment>ui/window</extracomment>
        <translation>El idioma cambiará en el próximo inicio de Carom.</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Como el sistema</translation>
    </message>
    <message>
        <source>Keep the Plots and Overlays</source>
        <extracomment>ui/window</extracomment>
        <translation>Conservar las gráficas y capas</translation>
    </message>
    <message>
        <source>To save memory, Undo keeps only the last %1 of your changes.</source>
        <extracomment>ui/window</extracomment>
        <translation>Para ahorrar memoria, «Deshacer» solo conserva tus últimos %1 cambios.</translation>
    </message>
    <message>
        <source>Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Valores ocultos</translation>
    </message>
    <message>
        <source>This shows what the lesson hides. Reveal it?</source>
        <extracomment>ui/window</extracomment>
        <translation>Esto muestra lo que la lección oculta. ¿Revelarlo?</translation>
    </message>
    <message>
        <source>&amp;Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Revelar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <extracomment>ui/window</extracomment>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Import Balls…</source>
        <extracomment>ui/window</extracomment>
        <translation>I&amp;mportar bolas…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>Save This &amp;Moment as a Scene…</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar &amp;este instante como escena…</translation>
    </message>
    <message>
        <source>Prepare a &amp;Lesson…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Preparar una lección…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Copy P&amp;icture of the Pane</source>
        <extracomment>ui/window</extracomment>
        <translation>Copiar la &amp;imagen de la vista</translation>
    </message>
    <message>
        <source>Scene &amp;Settings…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ajustes de la escena…</translation>
    </message>
    <message>
        <source>All Settings</source>
        <extracomment>ui/window</extracomment>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Scene Panel</source>
        <extracomment>ui/window</extracomment>
        <translation>Panel de la &amp;escena</translation>
    </message>
    <message>
        <source>Collision &amp;Table</source>
        <extracomment>ui/window</extracomment>
        <translation>Tabla de &amp;choques</translation>
    </message>
    <message>
        <source>Collision &amp;Card</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ficha del choque</translation>
    </message>
    <message>
        <source>P&amp;lots</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>Pre&amp;dicted Count</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Recuento previsto</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <extracomment>ui/window</extracomment>
        <translation>Restablecer la &amp;disposición</translation>
    </message>
    <message>
        <source>&amp;Plots</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Gráficas</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Compare Engines…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Comparar motores…</translation>
    </message>
    <message>
        <source>&amp;Sweep…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Barrido…</translation>
    </message>
    <message>
        <source>&amp;Measure…</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Medir…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Carom &amp;Help</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ayuda de Carom</translation>
    </message>
    <message>
        <source>&amp;Why the Blocks Count π</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Por qué los bloques cuentan π</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <extracomment>ui/window</extracomment>
        <translation>Acerca de &amp;Carom</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <extracomment>ui/window</extracomment>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Re&amp;veal Hidden Values</source>
        <extracomment>ui/window</extracomment>
        <translation>Revelar los &amp;valores ocultos</translation>
    </message>
    <message>
        <source>&amp;Export Collisions…</source>
        <extracomment>ui/window</extracomment>
        <translation>E&amp;xportar choques…</translation>
    </message>
    <message>
        <source>Export &amp;Trajectories…</source>
        <extracomment>ui/window</extracomment>
        <translation>Exportar &amp;trayectorias…</translation>
    </message>
    <message>
        <source>Save &amp;Picture of the Pane…</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardar la imagen de la &amp;vista…</translation>
    </message>
    <message>
        <source>Recor&amp;d…</source>
        <extracomment>ui/window</extracomment>
        <translation>G&amp;rabar…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Stop Presenting</source>
        <extracomment>ui/window</extracomment>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;laro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Follow the &amp;Action</source>
        <extracomment>ui/window</extracomment>
        <translation>Se&amp;guir la acción</translation>
    </message>
    <message>
        <source>Follow the action: slow down where collisions crowd (Ctrl+F)</source>
        <extracomment>ui/window</extracomment>
        <translation>Seguir la acción: ralentizar donde se agolpan los choques (Ctrl+F)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <extracomment>ui/window</extracomment>
        <translation>R&amp;einiciar</translation>
    </message>
    <message>
        <source>Run to the &amp;End</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Ir hasta el final</translation>
    </message>
    <message>
        <source>Pre&amp;vious Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Choque anterior</translation>
    </message>
    <message>
        <source>&amp;Next Collision</source>
        <extracomment>ui/window</extracomment>
        <translation>C&amp;hoque siguiente</translation>
    </message>
    <message>
        <source>One Frame &amp;Back</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Un fotograma atrás</translation>
    </message>
    <message>
        <source>One Frame &amp;On</source>
        <extracomment>ui/window</extracomment>
        <translation>Un &amp;fotograma adelante</translation>
    </message>
    <message>
        <source>&amp;Go to Collision…</source>
        <extracomment>ui/window</extracomment>
        <translation>Ir &amp;a un choque…</translation>
    </message>
    <message>
        <source>Go to &amp;Time…</source>
        <extracomment>ui/window</extracomment>
        <translation>Ir a u&amp;n instante…</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Más lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <extracomment>ui/window</extracomment>
        <translation>Más rápi&amp;do</translation>
    </message>
    <message>
        <source>Rea&amp;l Time</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Tiempo real</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <extracomment>ui/window</extracomment>
        <translation>Abr&amp;ir reciente</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <extracomment>ui/window</extracomment>
        <translation>No hay archivos recientes</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>No copy is being kept for crash recovery: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>No se guarda copia de recuperación: %1</translation>
    </message>
    <message>
        <source>cannot write to %1</source>
        <extracomment>ui/window</extracomment>
        <translation>no se puede escribir en %1</translation>
    </message>
    <message>
        <source>Recover Scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Recuperar escena</translation>
    </message>
    <message>
        <source>Carom did not close properly. Recover the changes to %1, last made %2?</source>
        <extracomment>ui/window</extracomment>
        <translation>Carom no se cerró bien. ¿Recuperar los cambios de %1 (el último: %2)?</translation>
    </message>
    <message>
        <source>an unsaved scene</source>
        <extracomment>ui/window</extracomment>
        <translation>una escena sin guardar</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Más tarde</translation>
    </message>
    <message>
        <source>Stop where the run is now (Space)</source>
        <extracomment>ui/window</extracomment>
        <translation>Parar donde va la simulación (Espacio)</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>Press Space to play, or F1 for help.</source>
        <extracomment>ui/window</extracomment>
        <translation>Pulsa Espacio para reproducir, o F1 para la ayuda.</translation>
    </message>
    <message>
        <source>Engine: %1 (auto)</source>
        <extracomment>ui/window</extracomment>
        <translation>Motor: %1 (auto)</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Motor: %1</translation>
    </message>
    <message>
        <source>, %1 s in time steps</source>
        <extracomment>ui/window</extracomment>
        <translation>, %1 s por pasos</translation>
    </message>
    <message>
        <source>Physics cannot keep up: %1× real time</source>
        <extracomment>ui/window</extracomment>
        <translation>La física no da abasto: %1× el tiempo real</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <extracomment>ui/window</extracomment>
        <translation>Y %1 más.</translation>
    </message>
    <message>
        <source>Hide Again</source>
        <extracomment>ui/window</extracomment>
        <translation>Volver a ocultar</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>ui/window</extracomment>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Timeline</source>
        <extracomment>ui/window</extracomment>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Where the timeline ends</source>
        <extracomment>ui/window</extracomment>
        <translation>Dónde acaba la línea de tiempo</translation>
    </message>
    <message>
        <source>What the timeline measures</source>
        <extracomment>ui/window</extracomment>
        <translation>Qué mide la línea de tiempo</translation>
    </message>
    <message>
        <source>By time</source>
        <extracomment>ui/window</extracomment>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>By collision</source>
        <extracomment>ui/window</extracomment>
        <translation>Por choque</translation>
    </message>
    <message>
        <source>is switched off</source>
        <extracomment>ui/window</extracomment>
        <translation>se desactiva</translation>
    </message>
    <message>
        <source>becomes %1</source>
        <extracomment>ui/window</extracomment>
        <translation>pasa a %1</translation>
    </message>
    <message>
        <source>At %1 s: %2 %3</source>
        <extracomment>ui/window</extracomment>
        <translation>A los %1 s: %2 %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>ui/window</extracomment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <extracomment>ui/window</extracomment>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Playback speed ([ and ]). It never changes the result.</source>
        <extracomment>ui/window</extracomment>
        <translation>Velocidad de reproducción ([ y ]). Nunca cambia el resultado.</translation>
    </message>
    <message>
        <source>Collision Table</source>
        <extracomment>ui/window</extracomment>
        <translation>Tabla de choques</translation>
    </message>
    <message>
        <source>Collision Card</source>
        <extracomment>ui/window</extracomment>
        <translation>Ficha del choque</translation>
    </message>
    <message>
        <source>Not kept: %1.</source>
        <extracomment>ui/worker</extracomment>
        <translation>No se conserva: %1.</translation>
    </message>
    <message>
        <source>There is no proved count: %1</source>
        <extracomment>ui/worker</extracomment>
        <translation>No hay recuento demostrado: %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>ui/worker</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>%1 Undo brings the run back.</source>
        <extracomment>ui/worker</extracomment>
        <translation>%1 «Deshacer» recupera la simulación.</translation>
    </message>
    <message>
        <source>There is not enough memory to show the run.</source>
        <extracomment>ui/worker</extracomment>
        <translation>No hay memoria suficiente para mostrar la simulación.</translation>
    </message>
    <message>
        <source>Nothing collided in %1 s.</source>
        <extracomment>ui/worker</extracomment>
        <translation>Nada chocó en %1 s.</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <extracomment>ui/objects</extracomment>
        <translation>portapapeles</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>the menu</comment>
        <extracomment>ui/window</extracomment>
        <translation>&amp;Simulación</translation>
    </message>
    <message>
        <source>There is not enough memory to change the scene.</source>
        <extracomment>ui/forms</extracomment>
        <translation>No hay memoria suficiente para cambiar la escena.</translation>
    </message>
    <message>
        <source>Checking the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Comprobando la escena</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <extracomment>ui/window</extracomment>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <extracomment>ui/window</extracomment>
        <translation>No se guardó %1.</translation>
    </message>
    <message>
        <source>Recovering the scene</source>
        <extracomment>ui/window</extracomment>
        <translation>Recuperando la escena</translation>
    </message>
    <message>
        <source>Speed</source>
        <comment>of the playback</comment>
        <extracomment>ui/window</extracomment>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Making the change</source>
        <extracomment>ui/worker</extracomment>
        <translation>Aplicando el cambio</translation>
    </message>
    <message>
        <source>Starting the scene</source>
        <extracomment>ui/worker</extracomment>
        <translation>Iniciando la escena</translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>An atmosphere</source>
        <translation>Una atmósfera</translation>
    </message>
    <message>
        <source>A gas stands on a warm floor, under gravity. **How does it thin out with height, and is it colder at
the top?**

The density falls by a factor of e in every T / (m g) = **2 m**, which is also the mean height. The
temperature is **the same at every height**: a disc slows as it rises, but only the fast ones get there.

Warm the floor, or try the Moon&apos;s 1.6 m/s².
</source>
        <translation>Un gas descansa sobre un suelo caliente, bajo la gravedad. **¿Cómo se enrarece con la altura? ¿Está más frío arriba?**

La densidad baja en un factor e cada T / (m g) = **2 m**, que es también la altura media. La temperatura es **la misma a cualquier altura**: un disco se frena al subir, pero solo llegan los rápidos.

Calienta el suelo, o prueba los 1.6 m/s² de la Luna.
</translation>
    </message>
    <message>
        <source>Gas</source>
        <translation>Gas</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Piscina de bolas</translation>
    </message>
    <message>
        <source>A hundred and twenty balls fall into a pile and come to **complete rest**: no jitter, no creep, no
sinking.

Hold the mouse button to pour more, and press the arrow keys to make them slosh. The tutorial&apos;s ball
pit is this same scene on the naive engine, where the pile never calms down.
</source>
        <translation>Ciento veinte bolas caen en un montón y quedan en **reposo total**: ni tiemblan, ni reptan, ni se hunden.

Mantén el botón del ratón para verter más, y pulsa las flechas para agitarlas. La piscina de bolas del tutorial es esta misma escena con el motor naive, donde el montón nunca se calma.
</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>El péndulo balístico</translation>
    </message>
    <message>
        <source>A bullet of 20 g at 100 m/s lodges between the two parts of a hanging block of 980 g. **How high do
they rise?**

Momentum survives the impact, so they leave at 2 m/s. Energy survives the swing, so they rise
v² / 2g = **0.204 m**. The bullet&apos;s 100 J would have lifted them 10.2 m, but 98% of it is lost.

Double the bullet&apos;s speed, and they rise four times as high.
</source>
        <translation>Una bala de 20 g a 100 m/s se aloja entre las dos partes de un bloque colgante de 980 g. **¿A qué altura suben?**

El momento se conserva en el impacto, así que salen a 2 m/s. La energía se conserva en la oscilación, así que suben v² / 2g = **0.204 m**. Los 100 J de la bala los habrían elevado 10.2 m, pero se pierde el 98&#xa0;%.

Duplica la velocidad de la bala y subirán cuatro veces más.
</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Lip</source>
        <translation>Reborde</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Ball bouncing round a box</source>
        <translation>Bola que rebota en una caja</translation>
    </message>
    <message>
        <source>One elastic ball under gravity. Every bounce is found at its exact time, so the ball comes back to
**the same height** for ever, and the energy drift stays at the level of rounding.

The trail shows the parabolas. Click to add balls, and press the arrow keys to turn gravity.
</source>
        <translation>Una bola elástica bajo la gravedad. Cada rebote se halla en su instante exacto, así que la bola vuelve siempre a **la misma altura**, y la deriva de energía no pasa del redondeo.

La estela muestra las parábolas. Haz clic para añadir bolas y pulsa las flechas para girar la gravedad.
</translation>
    </message>
    <message>
        <source>Bouncing to rest</source>
        <translation>Rebotar hasta pararse</translation>
    </message>
    <message>
        <source>A ball falls 2 m and keeps 0.8 of its speed at each bounce. Each hop is 0.64 as high as the last,
and **endlessly many bounces** fit into 5.75 s.

Watch the engine&apos;s name in the status bar: exact events follow the bounces, and time steps take over
when the ball comes to rest. Throw it again and they hand back.
</source>
        <translation>Una bola cae 2 m y conserva 0.8 de su rapidez en cada rebote. Cada salto alcanza 0.64 de la altura del anterior, y en 5.75 s caben **infinitos rebotes**.

Mira el nombre del motor en la barra de estado: los eventos exactos siguen los rebotes, y los pasos de tiempo los relevan cuando la bola se para. Lánzala otra vez y vuelven los eventos.
</translation>
    </message>
    <message>
        <source>Boyle&apos;s law</source>
        <translation>Ley de Boyle</translation>
    </message>
    <message>
        <source>The walls hold the gas at 100 J while the piston slowly halves its area. **What happens to the
pressure?**

It **doubles**, from about 1,030 to 2,100 N/m; the little extra is the room that the discs take up.
The piston does about N T ln 2 = 35,000 J of work, and all of it leaves as heat.

Drag the piston by its handle. Does the gas stay on the isotherm when you are quick?
</source>
        <translation>Las paredes mantienen el gas a 100 J mientras el pistón reduce despacio su área a la mitad. **¿Qué le pasa a la presión?**

Se **duplica**, de unos 1030 a 2100 N/m; el pequeño exceso es el sitio que ocupan los discos. El pistón hace unos N T ln 2 = 35&#x202f;000 J de trabajo, y todo sale como calor.

Arrastra el pistón por su asa. ¿Sigue el gas en la isoterma si vas deprisa?
</translation>
    </message>
    <message>
        <source>The quickest way down</source>
        <translation>El descenso más rápido</translation>
    </message>
    <message>
        <source>Both balls slide 8 m down and 12.57 m across, with no friction. **Does the shorter way win?**

No. The curve is steep at first, so its ball gains speed early, and arrives after **2.01 s** against
2.38 s. It is a cycloid, the *brachistochrone*, and no track is quicker. Both arrive equally fast.

Start the ball anywhere else on the cycloid, and it takes the same time. The track is nine arcs that
follow the cycloid closely.
</source>
        <translation>Ambas bolas deslizan 8 m hacia abajo y 12.57 m de lado, sin rozamiento. **¿Gana el camino más corto?**

No. La curva es empinada al principio, así que su bola acelera pronto y llega en **2.01 s** frente a 2.38 s. Es una cicloide, la *braquistócrona*, y ninguna pista es más rápida. Ambas llegan con la misma rapidez.

Suelta la bola en cualquier otro punto de la cicloide y tardará lo mismo. La pista son nueve arcos que siguen de cerca la cicloide.
</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Cicloide</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Movimiento browniano</translation>
    </message>
    <message>
        <source>A grain of pollen starts at rest among molecules a twentieth of its mass. Their blows never quite
cancel, so it **wanders at random**.

The upper plot is its path. On average it has the same kinetic energy as any one molecule.
</source>
        <translation>Un grano de polen parte del reposo entre moléculas con la veinteava parte de su masa. Sus golpes nunca se compensan del todo, así que **vaga al azar**.

La gráfica superior es su trayectoria. En promedio tiene la misma energía cinética que cualquier molécula.
</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Polen</translation>
    </message>
    <message>
        <source>Molecules</source>
        <translation>Moléculas</translation>
    </message>
    <message>
        <source>Build a ramp</source>
        <translation>Construye una rampa</translation>
    </message>
    <message>
        <source>Press W, tick *Snap to the grid*, and **draw a ramp** under the ball. Type its length and angle in
the panel. The ball slides down without friction, and its height turns into speed.

To hand the scene out, press Ctrl+L, write your own title and notes, and choose Save As.
</source>
        <translation>Pulsa W, marca *Ajustar a la cuadrícula* y **dibuja una rampa** bajo la bola. Escribe su longitud y su ángulo en el panel. La bola desliza sin rozamiento, y su altura se convierte en rapidez.

Para repartir la escena, pulsa Ctrl+L, escribe tu título y tus notas, y elige «Guardar como».
</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Deslizador</translation>
    </message>
    <message>
        <source>Carnot&apos;s engine</source>
        <translation>La máquina de Carnot</translation>
    </message>
    <message>
        <source>Three cycles of 30 s. The gas expands on walls at 200 J, expands on with no heat, is squeezed on walls
at 100 J, and is squeezed back with no heat. **What share of the heat that it takes in becomes work?**

The plot gives that efficiency, η, after each cycle. Carnot&apos;s limit is 1 − 100/200 = **one half**.
This engine gets about 0.44, give or take 0.04 in one cycle, because heat flows only while the gas lags
behind its walls.
</source>
        <translation>Tres ciclos de 30 s. El gas se expande con paredes a 200 J, sigue sin calor, se comprime con paredes a 100 J y vuelve al inicio sin calor. **¿Qué parte del calor absorbido se convierte en trabajo?**

La gráfica da ese rendimiento, η, tras cada ciclo. El límite de Carnot es 1 − 100/200 = **un medio**. Esta máquina logra cerca de 0.44, con 0.04 de margen en un ciclo, porque el calor solo fluye mientras el gas va por detrás de sus paredes.
</translation>
    </message>
    <message>
        <source>Charles&apos;s law</source>
        <translation>Ley de Charles</translation>
    </message>
    <message>
        <source>A free piston presses on the gas with a constant load. After 10 s the walls go from 100 J to 200 J.
**Where does the piston settle?**

About **twice as high**: near 8 m, from 4 m. Its mean height is (N + 1) T / load, and a little more
for the room that the discs take up. It never stands still, because only collisions hold it up.

Move the temperature yourself. Where would the piston be at 0?
</source>
        <translation>Un pistón libre presiona el gas con una carga constante. A los 10 s las paredes pasan de 100 J a 200 J. **¿Dónde se asienta el pistón?**

Más o menos **al doble de altura**: cerca de 8 m, desde 4 m. Su altura media es (N + 1) T / carga, y algo más por el sitio que ocupan los discos. Nunca está quieto, porque solo lo sostienen los choques.

Cambia tú la temperatura. ¿Dónde estaría el pistón a 0?
</translation>
    </message>
    <message>
        <source>Conduction</source>
        <translation>Conducción</translation>
    </message>
    <message>
        <source>The left wall is at 200 J and the right at 50 J. Heat flows from one to the other, though the gas goes
nowhere. **How hot is the middle?**

About **130 J**, a little over the average of the walls. A hot gas conducts better, as the square root
of its temperature, so the profile bends. Beside each wall the gas falls a few percent short of it.

The gas is thinner where it is hot, as the pressure is the same throughout.
</source>
        <translation>La pared izquierda está a 200 J y la derecha a 50 J. El calor fluye de una a otra, aunque el gas no va a ninguna parte. **¿A qué temperatura está el centro?**

A unos **130 J**, algo más que la media de las paredes. Un gas caliente conduce mejor, como la raíz cuadrada de su temperatura, así que el perfil se curva. Junto a cada pared, el gas se queda a un pequeño porcentaje de ella.

El gas es menos denso donde está caliente, pues la presión es igual en todas partes.
</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>El péndulo doble</translation>
    </message>
    <message>
        <source>Two double pendulums start alike, except that the top ball of the second is 1 mm to the right. **How
long do they move alike?**

About **5.4 s**: by then their tips are half a metre out of step. The gap multiplies as time
goes on, so a start ten times as exact holds only until 6.7 s. That is chaos.

Both keep their energy all the while. Drag them to small angles, and they stay together.
</source>
        <translation>Dos péndulos dobles empiezan igual, salvo que la bola superior del segundo está 1 mm a la derecha. **¿Cuánto tiempo se mueven igual?**

Unos **5.4 s**: para entonces sus puntas difieren en medio metro. La diferencia se multiplica con el tiempo, así que un inicio diez veces más exacto solo aguanta hasta 6.7 s. Eso es el caos.

Ambos conservan siempre su energía. Arrástralos a ángulos pequeños y seguirán juntos.
</translation>
    </message>
    <message>
        <source>Second tip</source>
        <translation>Segunda punta</translation>
    </message>
    <message>
        <source>Why does my ball gain energy?</source>
        <translation>¿Por qué gana energía mi bola?</translation>
    </message>
    <message>
        <source>This ball is perfectly elastic, yet it **climbs on every bounce**. The program moves it with the old
velocity and only then adds gravity, which is Euler&apos;s method, and each step adds ½ m g² dt² of
energy.

The drift plot shows the steady gain, and a jump where the ball is lifted out of the floor. Halve
the step and it climbs half as fast. Choose the semi-implicit integrator and it sinks instead;
choose the event engine and it does neither.
</source>
        <translation>Esta bola es perfectamente elástica y, aun así, **sube más en cada rebote**. El programa la mueve con la velocidad antigua y solo después suma la gravedad: es el método de Euler, y cada paso añade ½ m g² dt² de energía.

La gráfica de deriva muestra la ganancia constante, y un salto cuando se saca la bola del suelo. Con la mitad del paso sube la mitad de rápido. Con el integrador semiimplícito, baja; con el motor event, ni sube ni baja.
</translation>
    </message>
    <message>
        <source>Equal masses</source>
        <translation>Masas iguales</translation>
    </message>
    <message>
        <source>A moving block hits one of the same mass at rest, with no wall. It **stops dead**, and the other
leaves with all its momentum and all its energy: the two swap velocities.

Give the left block a velocity of its own. They still swap. Then lower the restitution, and watch
the total momentum stay while the energy falls.
</source>
        <translation>Un bloque en movimiento golpea otro de igual masa en reposo, sin pared. **Se para en seco**, y el otro se va con todo su momento y toda su energía: intercambian velocidades.

Dale al bloque izquierdo su propia velocidad. Las siguen intercambiando. Luego baja la restitución y observa cómo el momento total se mantiene mientras la energía cae.
</translation>
    </message>
    <message>
        <source>Fast and slow compression</source>
        <translation>Compresión rápida y lenta</translation>
    </message>
    <message>
        <source>No heat passes the walls. The piston halves the area slowly, goes back, and at 22 s does it again in
half a second. **Does the speed matter?**

Slowly, the temperature **doubles**, and comes back. Quickly, a shock piles the gas up before the piston,
which has to push harder: the temperature goes to about **2.7 times** its start, and no slow return
would undo that.
</source>
        <translation>No pasa calor por las paredes. El pistón reduce despacio el área a la mitad, vuelve, y a los 22 s lo repite en medio segundo. **¿Importa la velocidad?**

Despacio, la temperatura se **duplica** y luego vuelve. Deprisa, una onda de choque amontona el gas ante el pistón, que debe empujar más: la temperatura llega a unas **2.7 veces** la inicial, y ningún regreso lento lo desharía.
</translation>
    </message>
    <message>
        <source>Flock</source>
        <translation>Bandada</translation>
    </message>
    <message>
        <source>Three hundred boids start in all directions. Each sees only its neighbours, and follows three rules:
keep apart, match their velocity, and steer towards their centre. Soon they fly as **one flock**,
with no leader.

The total momentum shows the order growing. Set the alignment to 0 and it is lost.
</source>
        <translation>Trescientos boids salen en todas direcciones. Cada uno solo ve a sus vecinos y sigue tres reglas: guardar distancia, igualar su velocidad y dirigirse a su centro. Pronto vuelan como **una sola bandada**, sin líder.

El momento total muestra cómo crece el orden. Pon la alineación a 0 y se pierde.
</translation>
    </message>
    <message>
        <source>Free expansion</source>
        <translation>Expansión libre</translation>
    </message>
    <message>
        <source>After 4 s the piston is snatched away, faster than any disc can follow. The gas spreads over twice the
area. **Does it cool?**

**Not at all.** A disc slows only when it hits something that retreats, and none does. The temperature
stays at 100 J while the pressure halves.

Restart, and before then drag the piston out slowly. Now the gas does work, and cools to half.
</source>
        <translation>A los 4 s el pistón se retira de golpe, más rápido de lo que ningún disco puede seguir. El gas ocupa el doble de área. **¿Se enfría?**

**En absoluto.** Un disco solo se frena si golpea algo que retrocede, y ninguno lo hace. La temperatura sigue en 100 J mientras la presión baja a la mitad.

Reinicia y, antes de eso, saca el pistón despacio. Ahora el gas hace trabajo y se enfría a la mitad.
</translation>
    </message>
    <message>
        <source>Galton board</source>
        <translation>Tablero de Galton</translation>
    </message>
    <message>
        <source>Six hundred beads fall through ten rows of pegs, and go left or right at each. **How many reach the
middle bin?**

Of the 1,024 ways down, 252 end there, so expect **about 150**. No one bead&apos;s path can be foretold,
yet together they pile up in a bell curve.

Raise the wall restitution to 0.6. The beads skip sideways, and the bell grows wider.
</source>
        <translation>Seiscientas cuentas caen por diez filas de clavos, y en cada una van a izquierda o derecha. **¿Cuántas llegan a la casilla central?**

De los 1024 caminos, 252 acaban allí, así que cabe esperar **unas 150**. No se puede prever el camino de ninguna, pero juntas forman una campana.

Sube la restitución en pared a 0.6. Las cuentas saltan de lado y la campana se ensancha.
</translation>
    </message>
    <message>
        <source>Gay-Lussac&apos;s law</source>
        <translation>Ley de Gay-Lussac</translation>
    </message>
    <message>
        <source>The piston stands still, and serves as a gauge. Every 10 s the walls get 100 J hotter. **How does the
pressure follow?**

**In proportion**: about 1,030, 2,050 and 3,080 N/m. Faster discs hit harder and more often, and each
of the two goes as the square root of the temperature.

No work is done, so the heat that comes in is all that the energy gains.
</source>
        <translation>El pistón está quieto y sirve de manómetro. Cada 10 s las paredes se calientan 100 J. **¿Cómo responde la presión?**

**En proporción**: unos 1030, 2050 y 3080 N/m. Los discos más rápidos golpean más fuerte y más a menudo, y cada efecto va como la raíz cuadrada de la temperatura.

No se hace trabajo, así que la energía gana justo el calor que entra.
</translation>
    </message>
    <message>
        <source>Cooling granular gas</source>
        <translation>Gas granular que se enfría</translation>
    </message>
    <message>
        <source>A gas of grains that lose a little at each collision. The temperature falls, at first as
(1&#xa0;+&#xa0;t/τ)⁻², which is Haff&apos;s law.

It does not stay even. Where grains are denser they collide more and cool sooner, so others are
pushed in, and **clusters grow** with empty space between them. Speed the playback up as it cools.
</source>
        <translation>Un gas de granos que pierden un poco en cada choque. La temperatura baja, al principio como (1 + t/τ)⁻², que es la ley de Haff.

No se mantiene uniforme. Donde los granos están más juntos chocan más y se enfrían antes, así que otros son empujados hacia allí y **crecen cúmulos** con vacío entre ellos. Acelera la reproducción a medida que se enfría.
</translation>
    </message>
    <message>
        <source>Guess the count</source>
        <translation>Adivina el recuento</translation>
    </message>
    <message>
        <source>Count the collisions with a big block of 1 kg, then of 100 kg, then of 10,000 kg. **Guess the count**
for a million kilograms. Have you seen those digits before?

They are the digits of **π**: each hundredfold of mass adds one.
</source>
        <translation>Cuenta los choques con un bloque grande de 1 kg, luego de 100 kg y luego de 10&#x202f;000 kg. **Adivina el recuento** para un millón de kilogramos. ¿Has visto antes esas cifras?

Son las cifras de **π**: cada vez que la masa se multiplica por cien, se añade una.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle on strings</source>
        <translation>Cuna de Newton con cuerdas</translation>
    </message>
    <message>
        <source>Five equal balls hang in a row, and the first is let go from 0.5 m above the others. **How many
leave, and how high?**

One, to the same **0.5 m**. Two at half the speed would keep the momentum, but only half of the energy.

Restart, drag a second ball up beside the first, and two leave. Then lower the restitution.
</source>
        <translation>Cinco bolas iguales cuelgan en fila, y la primera se suelta desde 0.5 m por encima de las demás. **¿Cuántas salen, y a qué altura?**

Una, a los mismos **0.5 m**. Dos con la mitad de rapidez conservarían el momento, pero solo la mitad de la energía.

Reinicia, sube una segunda bola junto a la primera, y saldrán dos. Luego baja la restitución.
</translation>
    </message>
    <message>
        <source>Heavy hits light</source>
        <translation>Pesado contra ligero</translation>
    </message>
    <message>
        <source>A 10 kg block at 1 m/s hits a 1 kg block at rest, like a club hitting a ball. The heavy block
hardly slows, to 9/11 m/s, and the light one leaves at 20/11 m/s.

Make the big block heavier and heavier. The light one never gets past **twice the speed** of the
heavy one: seen from the heavy block, it just bounces back as fast as it came.
</source>
        <translation>Un bloque de 10 kg a 1 m/s golpea uno de 1 kg en reposo, como un palo a una pelota. El pesado apenas se frena, a 9/11 m/s, y el ligero sale a 20/11 m/s.

Haz el bloque grande cada vez más pesado. El ligero nunca pasa del **doble de la velocidad** del pesado: visto desde este, solo rebota tan rápido como llegó.
</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Water runs out of a tank more and more slowly as its level drops. **Does sand?**

No. Friction passes the sand&apos;s weight to the glass, so the grains at the neck hardly feel how many lie
above. They pass at a steady **110 or so a second**, which is why an hourglass can tell the time.

When the top is empty, press the Up arrow to turn gravity over. With a quarter of the gravity it runs
twice as long.
</source>
        <translation>El agua sale de un depósito cada vez más despacio al bajar su nivel. **¿Y la arena?**

No. El rozamiento pasa el peso de la arena al vidrio, así que los granos del cuello apenas notan cuántos hay encima. Pasan a un ritmo constante de **unos 110 por segundo**; por eso un reloj de arena mide el tiempo.

Cuando se vacíe arriba, pulsa la flecha arriba para invertir la gravedad. Con la cuarta parte de gravedad dura el doble.
</translation>
    </message>
    <message>
        <source>Ideal gas</source>
        <translation>Gas ideal</translation>
    </message>
    <message>
        <source>Six hundred small elastic discs. Their speeds follow the **Maxwell–Boltzmann** curve, and the
pressure, measured from their blows on the walls, obeys **pressure × area ≈ N × temperature**.

It comes out about a tenth higher, because the discs take up room. Shrink them and the excess goes;
double their speed and the pressure is four times as high.
</source>
        <translation>Seiscientos discos elásticos pequeños. Sus velocidades siguen la curva de **Maxwell–Boltzmann**, y la presión, medida por sus golpes en las paredes, cumple **presión × área ≈ N × temperatura**.

Sale cerca de una décima más alta, porque los discos ocupan sitio. Encógelos y el exceso desaparece; duplica su rapidez y la presión se cuadruplica.
</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Inelastic collapse</source>
        <translation>Colapso inelástico</translation>
    </message>
    <message>
        <source>The π experiment, but each collision between the blocks gives back only 66% of the closing speed.
The small block can no longer turn the big one round. They collide **infinitely often within
2.58 s**, and end at rest against the wall.

Raise the restitution to 0.67 and they get away after 480 collisions, at 10⁻²¹ m/s. The threshold
for these masses is (9/11)², about 0.6694.
</source>
        <translation>El experimento de π, pero cada choque entre los bloques solo devuelve el 66&#xa0;% de la velocidad de acercamiento. El pequeño ya no logra hacer retroceder al grande. Chocan **infinitas veces en 2.58 s** y acaban en reposo contra la pared.

Sube la restitución a 0.67 y escapan tras 480 choques, a 10⁻²¹ m/s. El umbral para estas masas es (9/11)², cerca de 0.6694.
</translation>
    </message>
    <message>
        <source>Integrator convergence</source>
        <translation>Convergencia de integradores</translation>
    </message>
    <message>
        <source>A ball is thrown through air, in coarse time steps. How does the error shrink with the step?

Sweep the time step from 0.001 to 0.1 s in equal ratios for each integrator, with errors, and plot the
position error on logarithmic axes. Both Euler methods have **slope 1**, and Verlet has **slope 2**.
The drag is there because Verlet is exact under gravity alone.
</source>
        <translation>Se lanza una bola en el aire, con pasos de tiempo gruesos. ¿Cómo disminuye el error con el paso?

Barre el paso de tiempo de 0.001 a 0.1 s en razones iguales para cada integrador, con errores, y representa el error de posición en ejes logarítmicos. Los dos métodos de Euler tienen **pendiente 1**, y Verlet **pendiente 2**. Hay arrastre porque Verlet es exacto con solo gravedad.
</translation>
    </message>
    <message>
        <source>Light hits heavy</source>
        <translation>Ligero contra pesado</translation>
    </message>
    <message>
        <source>A 1 kg block at 1 m/s hits a 10 kg block at rest, and **bounces back** at 9/11 m/s.

Compare the momentum and energy plots. The heavy block gets only a third of the energy, but more
momentum than the light one had to begin with, because the light one&apos;s has changed sign. Make it
heavier still and it acts as a wall.
</source>
        <translation>Un bloque de 1 kg a 1 m/s golpea uno de 10 kg en reposo y **rebota** a 9/11 m/s.

Compara las gráficas de momento y de energía. El pesado solo recibe un tercio de la energía, pero más momento del que tenía el ligero, porque el de este ha cambiado de signo. Hazlo aún más pesado y actuará como una pared.
</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Rizar el rizo</translation>
    </message>
    <message>
        <source>The ball&apos;s centre goes round a loop of radius R = 2 m, from y = 1 to y = 5. **How high must it
start?** Try y = 5 first.

At the top, gravity alone must not bend its path more than the track does, so v² ≥ g R. That takes a
start 2.5 R above the bottom: **y = 6**. Watch the track&apos;s push fade to nearly nothing there.

With friction, some of the height goes into spin and some into the skid. How high then?
</source>
        <translation>El centro de la bola recorre un rizo de radio R = 2 m, de y = 1 a y = 5. **¿Desde qué altura debe salir?** Prueba primero y = 5.

Arriba, la gravedad sola no debe curvar su camino más que la pista, así que v² ≥ g R. Eso exige salir 2.5 R por encima del fondo: **y = 6**. Observa cómo allí el empuje de la pista casi desaparece.

Con rozamiento, parte de la altura se va en giro y parte en derrape. ¿Qué altura hace falta entonces?
</translation>
    </message>
    <message>
        <source>How bouncy is this ball?</source>
        <translation>¿Cuánto rebota esta bola?</translation>
    </message>
    <message>
        <source>Its restitution is hidden. **Find it from the heights** of the bounces.

Each bounce keeps the same share of the height. Height goes as speed squared, so the restitution is
the square root of that share. Point at a peak to read both, then press Reveal.

The restitution is **0.75**, so each bounce keeps 0.5625 of the height.
</source>
        <translation>Su restitución está oculta. **Hállala a partir de las alturas** de los rebotes.

Cada rebote conserva la misma fracción de la altura. La altura va como el cuadrado de la rapidez, así que la restitución es la raíz cuadrada de esa fracción. Señala una cima para leer ambas y luego pulsa «Revelar».

La restitución es **0.75**, así que cada rebote conserva 0.5625 de la altura.
</translation>
    </message>
    <message>
        <source>Newton&apos;s cradle</source>
        <translation>Cuna de Newton</translation>
    </message>
    <message>
        <source>One ball strikes a row of four. The blow passes down the row as **four collisions in one instant**,
and only the last ball leaves. The walls send it back.

Step from collision to collision to follow the blow. Then make the first ball heavier, or lower the
restitution.
</source>
        <translation>Una bola golpea una fila de cuatro. El golpe recorre la fila como **cuatro choques en un instante**, y solo sale la última bola. Las paredes la devuelven.

Avanza de choque en choque para seguir el golpe. Luego haz más pesada la primera bola, o baja la restitución.
</translation>
    </message>
    <message>
        <source>Period against amplitude</source>
        <translation>Periodo frente a amplitud</translation>
    </message>
    <message>
        <source>Three pendulums of 1 m are let go from 10°, 60° and 90°. The textbook&apos;s period, 2π √(L/g), is 2.006 s
for all of them. **Do they keep time?**

Only small swings do. These take **2.010, 2.153 and 2.368 s**, so the widest is half a swing behind
after three. Select a ball, and read the times of its peaks.

Change a mass, and nothing changes. A quarter of the gravity doubles every period.
</source>
        <translation>Tres péndulos de 1 m se sueltan desde 10°, 60° y 90°. El periodo del libro, 2π √(L/g), es 2.006 s para todos. **¿Van al compás?**

Solo con oscilaciones pequeñas. Estos tardan **2.010, 2.153 y 2.368 s**, así que el más amplio lleva media oscilación de retraso al cabo de tres. Selecciona una bola y lee los tiempos de sus cimas.

Cambia una masa y no cambia nada. La cuarta parte de la gravedad duplica cada periodo.
</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>π from colliding blocks</source>
        <translation>π con bloques que chocan</translation>
    </message>
    <message>
        <source>A heavy block slides into a light one, which bounces between it and the wall. Nothing is lost to
friction or heat. Count the collisions.

Each time the big block is made **100 times heavier**, the count gains one more digit of π:
3, 31, 314, 3141.
</source>
        <translation>Un bloque pesado se desliza contra uno ligero, que rebota entre él y la pared. Nada se pierde por rozamiento ni calor. Cuenta los choques.

Cada vez que el bloque grande se hace **100 veces más pesado**, el recuento gana una cifra más de π: 3, 31, 314, 3141.
</translation>
    </message>
    <message>
        <source>π with discs</source>
        <translation>π con discos</translation>
    </message>
    <message>
        <source>The colliding blocks, played by two discs and a wall. The big disc is 10,000 times as heavy, and the
count ends on **314**.

The sandbox knows nothing of π: it just takes each collision at its exact time. Make the big disc
100 times heavier for 3141.
</source>
        <translation>Los bloques que chocan, interpretados por dos discos y una pared. El disco grande pesa 10&#x202f;000 veces más, y el recuento acaba en **314**.

La simulación no sabe nada de π: solo trata cada choque en su instante exacto. Haz el disco grande 100 veces más pesado para obtener 3141.
</translation>
    </message>
    <message>
        <source>Small disc</source>
        <translation>Disco pequeño</translation>
    </message>
    <message>
        <source>Big disc</source>
        <translation>Disco grande</translation>
    </message>
    <message>
        <source>Pool break</source>
        <translation>Saque de billar</translation>
    </message>
    <message>
        <source>A cue ball breaks a rack of fifteen on a table of the usual size. The gaps in the rack are under a
millimetre, and they decide where every ball goes: move one ball of the rack by 0.2 mm and the break
is a different one.

Slow the playback to watch the blow spread. The **total momentum** holds until the first ball meets
a cushion. There is no cloth; a linear drag of 0.08 stands in for one.
</source>
        <translation>La bola blanca rompe un triángulo de quince en una mesa de tamaño normal. Los huecos del triángulo miden menos de un milímetro y deciden adónde va cada bola: mueve una 0.2 mm y el saque es otro.

Ralentiza la reproducción para ver cómo se propaga el golpe. El **momento total** se mantiene hasta que la primera bola toca una banda. No hay paño; lo sustituye un arrastre lineal de 0.08.
</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Blanca</translation>
    </message>
    <message>
        <source>Projectile in wind</source>
        <translation>Proyectil con viento</translation>
    </message>
    <message>
        <source>Two balls are thrown alike into a headwind of 8 m/s. The heavy one flies nearly on a parabola. The
light one, with the same drag on a fiftieth of the mass, is stopped and **blown back behind its
start**.

Change the wind while they fly, and see the work of the air in the energy lost.
</source>
        <translation>Dos bolas se lanzan igual contra un viento de 8 m/s. La pesada vuela casi en parábola. La ligera, con el mismo arrastre y cincuenta veces menos masa, se detiene y **el viento la lleva por detrás de su salida**.

Cambia el viento mientras vuelan y observa el trabajo del aire en la energía perdida.
</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ligera</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesada</translation>
    </message>
    <message>
        <source>Range of a projectile</source>
        <translation>Alcance de un proyectil</translation>
    </message>
    <message>
        <source>How far does a ball go at **20 m/s and 45°**? Type them in and play. Its peak and its landing are
marked, and then it slides, as the ground has no friction.

Now with air: choose **Plots → Hold Curves**, restart, and set the quadratic drag to 0.02. Is 45°
still the best angle?
</source>
        <translation>¿Hasta dónde llega una bola a **20 m/s y 45°**? Escríbelos y reproduce. Se marcan su cima y su aterrizaje, y luego desliza, pues el suelo no tiene rozamiento.

Ahora con aire: elige **Gráficas → Retener curvas**, reinicia y pon el arrastre cuadrático en 0.02. ¿Sigue siendo 45° el mejor ángulo?
</translation>
    </message>
    <message>
        <source>Hoop, disc and sphere</source>
        <translation>Aro, disco y esfera</translation>
    </message>
    <message>
        <source>They have the same mass and size, and each has 10 m to roll. **Which wins?**

The one with its mass nearest its axis, as it puts the least energy into turning. The acceleration
is g sin θ / (1 + inertia), so the sphere arrives after **3.19 s**, the disc after 3.30 s and the hoop
after 3.82 s.

Does a heavier hoop do better? Take the friction away, and all three slide down in 2.70 s.
</source>
        <translation>Tienen la misma masa y tamaño, y cada uno debe rodar 10 m. **¿Cuál gana?**

El que tiene la masa más cerca del eje, pues gasta menos energía en girar. La aceleración es g sen θ / (1 + inercia), así que la esfera llega a los **3.19 s**, el disco a los 3.30 s y el aro a los 3.82 s.

¿Le va mejor a un aro más pesado? Quita el rozamiento y los tres bajan deslizando en 2.70 s.
</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>Esfera</translation>
    </message>
    <message>
        <source>A heap of sand</source>
        <translation>Un montón de arena</translation>
    </message>
    <message>
        <source>Sand runs out of a funnel on to a rough floor. **How steep a heap does it make?**

About **23°**, its *angle of repose*: any steeper, and the grains tumble down. Once they have stopped,
the heap stands for good.

Real grains are angular, and rolling resistance stands in for that. Without it the heap is half as
steep, and with no friction at all the sand spreads from wall to wall.
</source>
        <translation>La arena cae de un embudo sobre un suelo rugoso. **¿Qué pendiente tiene el montón?**

Unos **23°**, su *ángulo de reposo*: con más pendiente, los granos ruedan abajo. Una vez parados, el montón se mantiene para siempre.

Los granos reales son angulosos, y la resistencia a la rodadura lo imita. Sin ella el montón tiene la mitad de pendiente, y sin rozamiento la arena se extiende de pared a pared.
</translation>
    </message>
    <message>
        <source>A ball on a shaking floor</source>
        <translation>Bola sobre un suelo que vibra</translation>
    </message>
    <message>
        <source>The ball loses three quarters of its energy at each bounce on a still floor. This one rises and falls
once a second. **Can it keep the ball going?**

The ball **locks on**: one bounce a second, each g / 8 = **1.23 m** high, met just where the floor makes
good the loss. Raise the amplitude to 0.39 m, and high and low bounces alternate. Higher still, they
never repeat.
</source>
        <translation>La bola pierde tres cuartos de su energía en cada rebote sobre un suelo quieto. Este sube y baja una vez por segundo. **¿Puede mantenerla en marcha?**

La bola **se sincroniza**: un rebote por segundo, cada uno de g / 8 = **1.23 m** de altura, justo donde el suelo repone la pérdida. Sube la amplitud a 0.39 m y se alternan rebotes altos y bajos. Con más, no se repiten nunca.
</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>The Sinai billiard</source>
        <translation>El billar de Sinái</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

Until their second hit on the peg, which spreads paths as a curved mirror spreads light. Erase it, and
they stay together for ever. Every ball of a gas is such a peg to the others.

The mean path between bounces is π × area / perimeter, here **0.453 m**.
</source>
        <translation>Dos bolas diminutas salen a un milímetro una de otra, en la misma dirección. **¿Cuánto tiempo siguen juntas?**

Hasta su segundo golpe en el clavo, que dispersa las trayectorias como un espejo curvo la luz. Bórralo y seguirán juntas para siempre. Cada bola de un gas es un clavo así para las demás.

El recorrido medio entre rebotes es π × área / perímetro, aquí **0.453 m**.
</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Clavo</translation>
    </message>
    <message>
        <source>From skid to roll</source>
        <translation>De derrapar a rodar</translation>
    </message>
    <message>
        <source>A bowling ball is let go at 7 m/s with no spin. Friction slows it and spins it up, until it rolls.
**How fast does it go then?**

At 5/7 of its speed, **5 m/s**, after 1.02 s. From then on friction takes nothing.

Change the friction: the skid is longer or shorter, but the speed is the same. Which backspin stops
the ball dead? 35 rad/s.
</source>
        <translation>Una bola de bolos se suelta a 7 m/s sin giro. El rozamiento la frena y la hace girar, hasta que rueda. **¿A qué velocidad va entonces?**

A 5/7 de la inicial, **5 m/s**, tras 1.02 s. Desde entonces el rozamiento no quita nada.

Cambia el rozamiento: el derrape es más largo o más corto, pero la velocidad es la misma. ¿Qué giro hacia atrás para la bola en seco? 35 rad/s.
</translation>
    </message>
    <message>
        <source>A string goes slack</source>
        <translation>Una cuerda se afloja</translation>
    </message>
    <message>
        <source>A ball on a string of 1 m starts at the bottom with v² = 3.5 g L. That is energy enough to rise 1.75 m.
**Where does it leave the circle?**

At **120°** from the bottom, 1.5 m up, where the tension has fallen to 0. It flies a parabola that
peaks at 1.69 m, and the string snaps taut at the very bottom, 0.78 s later. That jerk takes 96% of the energy.

Going right round takes v² = 5 g L, or 7.01 m/s. On a rod, 6.27 m/s is enough.
</source>
        <translation>Una bola en una cuerda de 1 m sale desde abajo con v² = 3.5 g L. Es energía suficiente para subir 1.75 m. **¿Dónde deja el círculo?**

A **120°** del punto más bajo, a 1.5 m de altura, donde la tensión ha caído a 0. Describe una parábola con cima en 1.69 m, y la cuerda se tensa abajo del todo, 0.78 s después. Ese tirón se lleva el 96&#xa0;% de la energía.

Dar la vuelta entera exige v² = 5 g L, o 7.01 m/s. Con una varilla bastan 6.27 m/s.
</translation>
    </message>
    <message>
        <source>A collision cushioned by a spring</source>
        <translation>Un choque suavizado por un muelle</translation>
    </message>
    <message>
        <source>A ball of 1 kg at 2 m/s runs into an equal one that carries a spring of 8 N/m. **How hard does the
spring push, and for how long?**

Up to **4 N**, for **0.79 s**; the plot shows a push as a negative tension. At the peak both move at
1 m/s, and half of the energy is in the spring. Then it gives that back, and they have swapped velocities.

Make it four times as stiff: twice the force, for half the time. The area under the curve is the
impulse, and stays 2 N·s.
</source>
        <translation>Una bola de 1 kg a 2 m/s choca con otra igual que lleva un muelle de 8 N/m. **¿Con qué fuerza empuja el muelle, y cuánto tiempo?**

Hasta **4 N**, durante **0.79 s**; la gráfica muestra el empuje como tensión negativa. En el máximo ambas van a 1 m/s, y la mitad de la energía está en el muelle. Luego la devuelve, y han intercambiado velocidades.

Hazlo cuatro veces más rígido: el doble de fuerza, la mitad de tiempo. El área bajo la curva es el impulso, y sigue siendo 2 N·s.
</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Striker</source>
        <translation>Proyectil</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>The stadium billiard</source>
        <translation>El billar estadio</translation>
    </message>
    <message>
        <source>Two tiny balls start a millimetre apart, in the same direction. **How long do they stay together?**

About six bounces. The round ends magnify any difference, so a start ten times closer buys only a
few bounces more. This is chaos.

Yet the averages are certain. The mean path between bounces is π × area / perimeter, here **2.18 m**.
</source>
        <translation>Dos bolas diminutas salen a un milímetro una de otra, en la misma dirección. **¿Cuánto tiempo siguen juntas?**

Unos seis rebotes. Los extremos redondos amplían cualquier diferencia, así que salir diez veces más cerca solo da unos pocos rebotes más. Esto es el caos.

Aun así, los promedios son seguros. El recorrido medio entre rebotes es π × área / perímetro, aquí **2.18 m**.
</translation>
    </message>
    <message>
        <source>Sticking together</source>
        <translation>Quedarse pegados</translation>
    </message>
    <message>
        <source>With a restitution of 0 the blocks do not bounce. The 3 kg block at 1 m/s picks up the 1 kg block,
and both move on at 0.75 m/s.

**Momentum is kept, kinetic energy is not**: a quarter of it is lost. Which velocity must the small
block have for all of it to be lost?
</source>
        <translation>Con restitución 0 los bloques no rebotan. El de 3 kg a 1 m/s arrastra al de 1 kg, y ambos siguen a 0.75 m/s.

**El momento se conserva; la energía cinética, no**: se pierde una cuarta parte. ¿Qué velocidad debe tener el bloque pequeño para que se pierda toda?
</translation>
    </message>
    <message>
        <source>A superball under a table</source>
        <translation>Una pelota saltarina bajo una mesa</translation>
    </message>
    <message>
        <source>A superball is thrown under a table. **Where does it come out?**

Where it went in. It grips at each bounce and loses nothing, so the floor trades its speed for spin,
and the table trades that spin for speed backwards. Its 4.9 m/s along the floor become 2.1, then
**−3.1**, then −4.76.

Take the friction away, and it goes straight through.
</source>
        <translation>Se lanza una pelota saltarina bajo una mesa. **¿Por dónde sale?**

Por donde entró. Agarra en cada rebote y no pierde nada, así que el suelo cambia su velocidad por giro, y la mesa cambia ese giro por velocidad hacia atrás. Sus 4.9 m/s a lo largo del suelo pasan a 2.1, luego a **−3.1** y luego a −4.76.

Quita el rozamiento y pasa de largo.
</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocidad límite</translation>
    </message>
    <message>
        <source>Three balls of 0.25, 1 and 4 kg fall through air, in a box whose floor leads back to its top. Each
speeds up until drag balances its weight, at √(mg/c): **4.95, 9.90 and 19.81 m/s**.

Select a ball to plot its velocity. Four times the mass falls only twice as fast.
</source>
        <translation>Tres bolas de 0.25, 1 y 4 kg caen en el aire, en una caja cuyo suelo lleva de vuelta al techo. Cada una acelera hasta que el arrastre equilibra su peso, a √(mg/c): **4.95, 9.90 y 19.81 m/s**.

Selecciona una bola para representar su velocidad. Con el cuádruple de masa solo cae el doble de rápido.
</translation>
    </message>
    <message>
        <source>Ball thrown upward</source>
        <translation>Lanzamiento vertical</translation>
    </message>
    <message>
        <source>A ball leaves the floor at 20 m/s. It rises v²/2g = **20.39 m** in 2.04 s, and is back after 4.08 s.

Its position plots as a parabola and its velocity as a straight line, which does not bend at the
top. Kinetic and potential energy trade places while their sum stays flat.
</source>
        <translation>Una bola sale del suelo a 20 m/s. Sube v²/2g = **20.39 m** en 2.04 s y vuelve a los 4.08 s.

Su posición dibuja una parábola y su velocidad una recta, que no se dobla en lo alto. Las energías cinética y potencial se intercambian mientras su suma no varía.
</translation>
    </message>
    <message>
        <source>Tutorial: ball pit</source>
        <translation>Tutorial: piscina de bolas</translation>
    </message>
    <message>
        <source>Each frame collides, accelerates and moves. Balls that overlap swap velocities, and each moves half
the overlap plus a pixel. A pixel is 1 mm here and a frame 1/300 s, so the window of 720 pixels is
0.72 m, and 0.1 pixel a frame² is 9 m/s².

The pile **jitters for ever**: every push lifts balls for free, as the energy drift shows. Choose
the auto engine and the same scene comes to rest.
</source>
        <translation>Cada fotograma hace chocar, acelera y mueve. Las bolas solapadas intercambian velocidades, y cada una se aparta medio solape más un píxel. Aquí un píxel es 1 mm y un fotograma 1/300 s, así que la ventana de 720 píxeles mide 0.72 m, y 0.1 píxeles por fotograma² son 9 m/s².

El montón **tiembla para siempre**: cada empujón eleva bolas gratis, como muestra la deriva de energía. Elige el motor auto y la misma escena llega al reposo.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, once a frame</source>
        <translation>Tutorial: bloques, una vez por fotograma</translation>
    </message>
    <message>
        <source>The usual first program, with one frame as 1/60 s and lengths in metres: move, then look **once**
for an overlap. A frame can hold at most two bounces, one on each side of the small block.

At this mass ratio the true count is 31415, and most of them fall within a thousandth of a second.
The loop falls far behind, and the big block drives through the small one and the wall.

Lower the big mass to 100 and the count is right. Or keep it, and raise the sub-steps to 1000.
</source>
        <translation>El típico primer programa, con fotogramas de 1/60 s y longitudes en metros: mover y luego buscar **una vez** un solape. En un fotograma caben como mucho dos rebotes, uno a cada lado del bloque pequeño.

Con esta razón de masas el recuento real es 31415, y casi todos ocurren en una milésima de segundo. El bucle se queda muy atrás, y el bloque grande atraviesa el pequeño y la pared.

Baja la masa grande a 100 y el recuento es correcto. O mantenla y sube los subpasos a 1000.
</translation>
    </message>
    <message>
        <source>Tutorial: blocks, with sub-steps</source>
        <translation>Tutorial: bloques, con subpasos</translation>
    </message>
    <message>
        <source>A tutorial&apos;s loop, with one frame as 1/60 s and lengths in metres: move, then **repeat until
nothing bounces**. Blocks that overlap and are closing are pushed apart and bounced; so is a small
block in the wall.

It counts 314, 3141 and 31415 correctly, because the count depends only on the velocities. The
times and places are wrong: nearly every collision falls in one frame, with the blocks pressed into
the wall. Compare Engines shows by how much.

Switch off the approach check. Blocks that are already parting then bounce again,
so collisions count twice or the loop never ends.
</source>
        <translation>El bucle de un tutorial, con fotogramas de 1/60 s y longitudes en metros: mover y luego **repetir hasta que nada rebote**. Los bloques que se solapan y se acercan se separan y rebotan; igual un bloque pequeño metido en la pared.

Cuenta bien 314, 3141 y 31415, porque el recuento solo depende de las velocidades. Los tiempos y lugares son erróneos: casi todos los choques caen en un fotograma, con los bloques hundidos en la pared. «Comparar motores» muestra cuánto.

Desactiva «Solo si se acercan». Los bloques que ya se alejan vuelven a rebotar, así que los choques cuentan doble o el bucle no acaba nunca.
</translation>
    </message>
    <message>
        <source>Tutorial: ball in a small screen</source>
        <translation>Tutorial: bola en una pantalla pequeña</translation>
    </message>
    <message>
        <source>A ball 25 pixels across on a screen of 320 × 240. Each 25 ms frame moves it, puts it back inside and
bounces it, and then adds gravity. With 128 pixels to the metre, 5 pixels a frame is 1.5625 m/s, and
1 pixel a frame² is 12.5 m/s².

In this order its errors cancel, and it keeps **a steady height**. Look for collisions *after* both
updates and it climbs; look *before* them and it clips the edge.
</source>
        <translation>Una bola de 25 píxeles en una pantalla de 320 × 240. Cada fotograma de 25 ms la mueve, la devuelve adentro y la hace rebotar, y luego suma la gravedad. Con 128 píxeles por metro, 5 píxeles por fotograma son 1.5625 m/s, y 1 píxel por fotograma² es 12.5 m/s².

En este orden sus errores se compensan, y mantiene **una altura constante**. Si se buscan los choques *después* de ambas actualizaciones, sube; si se buscan *antes*, invade el borde.
</translation>
    </message>
    <message>
        <source>Tutorial: thrown ball</source>
        <translation>Tutorial: bola lanzada</translation>
    </message>
    <message>
        <source>The first physics loop that most people write: add gravity to the velocity, then the velocity to the
position, in floats. Its units are already metres and seconds, and a frame is 1/60 s. There are no
walls.

The ball should rise 20.39 m. It rises **20.22 m**, lower by v·dt/2, because each step uses the
speed at its end.
</source>
        <translation>El primer bucle de física que casi todos escriben: sumar la gravedad a la velocidad y luego la velocidad a la posición, en float. Sus unidades ya son metros y segundos, y un fotograma es 1/60 s. No hay paredes.

La bola debería subir 20.39 m. Sube **20.22 m**, v·dt/2 menos, porque cada paso usa la velocidad de su final.
</translation>
    </message>
    <message>
        <source>Two-ball collision</source>
        <translation>Choque de dos bolas</translation>
    </message>
    <message>
        <source>A moving ball strikes an equal one at rest, off centre. They part at **a right angle**, the only way
to keep both momentum and energy.

Select the collision in the table to see the momenta before and after. Then lower the restitution,
or change a mass: the angle changes, and the total momentum does not.
</source>
        <translation>Una bola en movimiento golpea descentrada a otra igual en reposo. Se separan en **ángulo recto**, la única forma de conservar el momento y la energía.

Selecciona el choque en la tabla para ver los momentos antes y después. Luego baja la restitución o cambia una masa: el ángulo cambia, y el momento total no.
</translation>
    </message>
    <message>
        <source>Two gases mixing</source>
        <translation>Mezcla de dos gases</translation>
    </message>
    <message>
        <source>A hot, light gas on the left and a cold, heavy one on the right, with an opening between them.

They mix, and never unmix. They also come to **the same mean energy** for each ball, which leaves
the balls that are four times as heavy half as fast. The colours show the mixing; colour by speed (H)
to see the heat flow.
</source>
        <translation>Un gas ligero y caliente a la izquierda y otro pesado y frío a la derecha, con una abertura entre ellos.

Se mezclan y nunca se separan. También alcanzan **la misma energía media** por bola, de modo que las bolas cuatro veces más pesadas van la mitad de rápido. Los colores muestran la mezcla; colorea por rapidez (H) para ver fluir el calor.
</translation>
    </message>
    <message>
        <source>Light gas</source>
        <translation>Gas ligero</translation>
    </message>
    <message>
        <source>Heavy gas</source>
        <translation>Gas pesado</translation>
    </message>
    <message>
        <source>Predict a collision</source>
        <translation>Predice un choque</translation>
    </message>
    <message>
        <source>A light ball hits a heavy one head on. **Predict:** will it stop, go on or bounce back? What will
the total momentum be?

Play, then press F7 and click the collision&apos;s row. The card has each velocity before and after.
Change a mass and predict again.
</source>
        <translation>Una bola ligera golpea de frente a una pesada. **Predice:** ¿se parará, seguirá o rebotará? ¿Cuál será el momento total?

Reproduce, pulsa F7 y haz clic en la fila del choque. La ficha da cada velocidad antes y después. Cambia una masa y vuelve a predecir.
</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Roja</translation>
    </message>
</context>
</TS>
