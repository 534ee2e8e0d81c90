openapi: 3.0.3
info:
  title: Umpire
  version: 1.3.0
  description: >-
    Resolves WWII miniature-wargame rules, so that an app holds no game logic.


    - **Report facts, store state.** Say what is on the table. State objects come back updated, and go
    into the next request unchanged. The service keeps nothing.

    - **An optional field may be left out or `null`**, and both mean the same. An answer never holds a
    `null`. A strict validator or gateway needs `/openapi-3.1.json`, as OpenAPI 3.0 cannot say that an
    object or enum may be `null`.

    - **Every answer explains itself.** Its `trace` cites rules in `/v1/rules`, and says which steps are
    printed and which are Umpire's own rulings.

    - **A forbidden action is a 200** whose `reasons` names every rule against it. Errors are RFC 9457
    problem documents.

    - **Dice are yours or ours.** Leave `dice` out, send a `seed`, or send your own `rolls` and follow
    `next_roll`. Make one fresh seed for each battle, or for each single question, and keep it for a retry.
    `include_odds` adds the exact chances.


    Umpire is unofficial. The games' names belong to their owners, and you still need a rulebook.
servers:
- url: /
  description: The server that this document came from.
tags:
- name: Flames of War
  description: Soviet special rules, shooting and morale, with six-sided dice.
- name: Command Decision
  description: Club rules and answers from a 1991 newsletter, with ten-sided dice.
- name: Batch
  description: Many questions in one round trip.
- name: Rules
  description: The catalogue of rules that traces cite.
- name: Service
  description: The state of the service itself.
security: []
x-links:
  fow_play:
    operationId: fow_play
    description: Send the battle with the players' actions or, for its options, with none.
    requestBody:
      battle: $response.body#/result/battle
      actions: []
  cd_play:
    operationId: cd_play
    description: Send the battle with the players' actions or, for its options, with none.
    requestBody:
      battle: $response.body#/result/battle
      actions: []
paths:
  /v1/flames-of-war/start-battle:
    post:
      operationId: fow_start_battle
      tags: [Flames of War]
      summary: Start a battle
      description: >-
        Makes the one object that an app stores for a whole game, and gives its first options. The example's
        ratings are made up, to illustrate: take yours from your own army lists.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowStartBattleRequest'}
            example:
              distance_unit: inches
              sides:
              - id: Soviet Battalion
                soviet: true
                motivation: fearless
                units:
                - id: Tank Company
                  type: light_tankovaya_t26
                  mounted:
                  - team: 'Tank riders #1'
                    vehicle: 'T-26 #1'
                  skill: conscript
                  motivation: fearless
                  teams:
                  - name: T-26
                    count: 5
                    type: tank
                    armor:
                      front: 1
                      side: 1
                      top: 1
                    movement:
                      cross_country: 12
                      rough: 8
                    weapons:
                    - name: 45mm gun
                      range: 24
                      rate_of_fire: 2
                      anti_tank: 6
                      firepower: 4
                    - name: Machine-gun
                      range: 16
                      rate_of_fire: 3
                      anti_tank: 2
                      firepower: 6
                      vehicle_mg: true
                  - name: Tank riders
                    count: 1
                    type: tankodesantniki
                    movement:
                      cross_country: 6
                    weapons:
                    - name: Submachine-guns
                      range: 4
                      rate_of_fire: 3
                      anti_tank: 1
                      firepower: 6
                - id: Rifle Company
                  type: strelkovaya
                  skill: conscript
                  motivation: confident
                  teams:
                  - name: Rifle team
                    count: 6
                    type: infantry
                    movement:
                      cross_country: 6
                    weapons:
                    - name: Rifles
                      range: 16
                      rate_of_fire: 1
                      anti_tank: 2
                      firepower: 6
                  - name: Komissar
                    count: 1
                    type: infantry
                    movement:
                      cross_country: 6
                    komissar: true
                    weapons:
                    - name: Pistol
                      range: 4
                      rate_of_fire: 1
                      anti_tank: 1
                      firepower: 6
                  - name: Maksim
                    count: 1
                    type: gun
                    attached: true
                    movement:
                      cross_country: 6
                    weapons:
                    - name: Heavy machine-gun
                      range: 24
                      rate_of_fire: 5
                      anti_tank: 2
                      firepower: 6
                      pinned_rate_of_fire: 2
                - id: Battalion HQ
                  role: headquarters
                  skill: conscript
                  motivation: fearless
                  teams:
                  - name: Commander
                    count: 1
                    type: infantry
                    movement:
                      cross_country: 6
                    commander: true
                    weapons:
                    - name: Rifles
                      range: 16
                      rate_of_fire: 1
                      anti_tank: 2
                      firepower: 6
              - id: German Company
                soviet: false
                motivation: confident
                stormtroopers: true
                reserves_from_turn: 2
                units:
                - id: Grenadier Platoon
                  dug_in: true
                  skill: veteran
                  motivation: confident
                  teams:
                  - name: Grenadier team
                    count: 5
                    type: infantry
                    movement:
                      cross_country: 6
                    weapons:
                    - name: Rifles and MG
                      range: 16
                      rate_of_fire: 2
                      anti_tank: 2
                      firepower: 6
                - id: Gun Platoon
                  skill: veteran
                  motivation: confident
                  teams:
                  - name: PaK 36
                    count: 2
                    type: gun
                    gun_shield: true
                    movement:
                      cross_country: 4
                      rough: 2
                    weapons:
                    - name: 3.7cm gun
                      range: 24
                      rate_of_fire: 3
                      anti_tank: 5
                      firepower: 4
                  - name: Truck
                    count: 2
                    type: transport
                    movement:
                      cross_country: 8
                      road: 18
                      rough: 4
                - id: Panzer Platoon
                  in_reserve: true
                  skill: veteran
                  motivation: confident
                  teams:
                  - name: Panzer III
                    count: 3
                    type: tank
                    armor:
                      front: 4
                      side: 2
                      top: 1
                    movement:
                      cross_country: 12
                      rough: 8
                    protected_ammo: true
                    weapons:
                    - name: 5cm gun
                      range: 24
                      rate_of_fire: 2
                      anti_tank: 7
                      firepower: 4
                    - name: Machine-gun
                      range: 16
                      rate_of_fire: 3
                      anti_tank: 2
                      firepower: 6
                      vehicle_mg: true
                - id: Mortar Platoon
                  skill: veteran
                  motivation: confident
                  teams:
                  - name: Mortar
                    count: 3
                    type: gun
                    movement:
                      cross_country: 6
                    bombardment:
                      range: 40
                      anti_tank: 2
                      firepower: 6
                    weapons: []
                - id: Company HQ
                  role: headquarters
                  skill: veteran
                  motivation: confident
                  teams:
                  - name: Commander
                    count: 1
                    type: infantry
                    movement:
                      cross_country: 6
                    commander: true
                    weapons:
                    - name: Rifles
                      range: 16
                      rate_of_fire: 1
                      anti_tank: 2
                      firepower: 6
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowStartBattleAnswer'}
              example:
                result:
                  battle:
                    format: 1
                    distance_unit: inches
                    side: Soviet Battalion
                    turn: 1
                    step: starting
                    dice_thrown: 0
                    sides:
                    - id: Soviet Battalion
                      soviet: true
                      motivation: fearless
                      has_commander: true
                      units:
                      - id: Tank Company
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: light_tankovaya_t26
                        skill: conscript
                        motivation: fearless
                        hits_to_pin: 5
                        groups:
                        - name: T-26
                          count: 5
                          type: tank
                          armor:
                            front: 1
                            side: 1
                            top: 1
                          weapons:
                          - name: 45mm gun
                            range: 24.0
                            rate_of_fire: 2
                            anti_tank: 6
                            firepower: 4
                          - name: Machine-gun
                            range: 16.0
                            rate_of_fire: 3
                            anti_tank: 2
                            firepower: 6
                            vehicle_mg: true
                          movement:
                            cross_country: 12.0
                            rough: 8.0
                        - name: Tank riders
                          type: tankodesantniki
                          weapons:
                          - name: Submachine-guns
                            range: 4.0
                            rate_of_fire: 3
                            anti_tank: 1
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'T-26 #1'
                          condition: fighting
                        - id: 'T-26 #2'
                          condition: fighting
                        - id: 'T-26 #3'
                          condition: fighting
                        - id: 'T-26 #4'
                          condition: fighting
                        - id: 'T-26 #5'
                          condition: fighting
                        - id: 'Tank riders #1'
                          condition: fighting
                          riding:
                            unit: Tank Company
                            team: 'T-26 #1'
                      - id: Rifle Company
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: strelkovaya
                        skill: conscript
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Rifle team
                          count: 6
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        - name: Komissar
                          type: infantry
                          komissar: true
                          weapons:
                          - name: Pistol
                            range: 4.0
                            rate_of_fire: 1
                            anti_tank: 1
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        - name: Maksim
                          type: gun
                          attached: true
                          weapons:
                          - name: Heavy machine-gun
                            range: 24.0
                            rate_of_fire: 5
                            pinned_rate_of_fire: 2
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Rifle team #1'
                          condition: fighting
                        - id: 'Rifle team #2'
                          condition: fighting
                        - id: 'Rifle team #3'
                          condition: fighting
                        - id: 'Rifle team #4'
                          condition: fighting
                        - id: 'Rifle team #5'
                          condition: fighting
                        - id: 'Rifle team #6'
                          condition: fighting
                        - id: 'Komissar #1'
                          condition: fighting
                        - id: 'Maksim #1'
                          condition: fighting
                      - id: Battalion HQ
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: conscript
                        motivation: fearless
                        hits_to_pin: 5
                        groups:
                        - name: Commander
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          commander: true
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Commander #1'
                          condition: fighting
                        role: headquarters
                    - id: German Company
                      soviet: false
                      motivation: confident
                      has_commander: true
                      stormtroopers: true
                      reserves_from_turn: 2
                      units:
                      - id: Grenadier Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Grenadier team
                          count: 5
                          type: infantry
                          weapons:
                          - name: Rifles and MG
                            range: 16.0
                            rate_of_fire: 2
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Grenadier team #1'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #2'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #3'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #4'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #5'
                          condition: fighting
                          dug_in: true
                      - id: Gun Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: PaK 36
                          count: 2
                          type: gun
                          weapons:
                          - name: 3.7cm gun
                            range: 24.0
                            rate_of_fire: 3
                            anti_tank: 5
                            firepower: 4
                          gun_shield: true
                          movement:
                            cross_country: 4.0
                            rough: 2.0
                        - name: Truck
                          count: 2
                          type: transport
                          movement:
                            cross_country: 8.0
                            road: 18.0
                            rough: 4.0
                        teams:
                        - id: 'PaK 36 #1'
                          condition: fighting
                        - id: 'PaK 36 #2'
                          condition: fighting
                        - id: 'Truck #1'
                          condition: fighting
                        - id: 'Truck #2'
                          condition: fighting
                      - id: Panzer Platoon
                        status: in_reserve
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Panzer III
                          count: 3
                          type: tank
                          protected_ammo: true
                          armor:
                            front: 4
                            side: 2
                            top: 1
                          weapons:
                          - name: 5cm gun
                            range: 24.0
                            rate_of_fire: 2
                            anti_tank: 7
                            firepower: 4
                          - name: Machine-gun
                            range: 16.0
                            rate_of_fire: 3
                            anti_tank: 2
                            firepower: 6
                            vehicle_mg: true
                          movement:
                            cross_country: 12.0
                            rough: 8.0
                        teams:
                        - id: 'Panzer III #1'
                          condition: fighting
                        - id: 'Panzer III #2'
                          condition: fighting
                        - id: 'Panzer III #3'
                          condition: fighting
                      - id: Mortar Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Mortar
                          count: 3
                          type: gun
                          movement:
                            cross_country: 6.0
                          bombardment:
                            range: 40.0
                            anti_tank: 2
                            firepower: 6
                        teams:
                        - id: 'Mortar #1'
                          condition: fighting
                        - id: 'Mortar #2'
                          condition: fighting
                        - id: 'Mortar #3'
                          condition: fighting
                      - id: Company HQ
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Commander
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          commander: true
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Commander #1'
                          condition: fighting
                        role: headquarters
                  applied: 0
                  reasons: []
                  events: []
                  options:
                  - label: Claim an objective for Soviet Battalion
                    side: Soviet Battalion
                    action: claim_objective
                    due: false
                  - label: Record what happened to Tank Company
                    unit: Tank Company
                    teams: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5', 'Tank riders #1']
                    choices:
                    - field: bailed_out
                      ids: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5']
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Rifle Company
                    unit: Rifle Company
                    teams: ['Rifle team #1', 'Rifle team #2', 'Rifle team #3', 'Rifle team #4', 'Rifle
                        team #5', 'Rifle team #6', 'Komissar #1', 'Maksim #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Battalion HQ
                    unit: Battalion HQ
                    teams: ['Commander #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Grenadier Platoon
                    unit: Grenadier Platoon
                    teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3', 'Grenadier
                        team #4', 'Grenadier team #5']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Gun Platoon
                    unit: Gun Platoon
                    teams: ['PaK 36 #1', 'PaK 36 #2', 'Truck #1', 'Truck #2']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Mortar Platoon
                    unit: Mortar Platoon
                    teams: ['Mortar #1', 'Mortar #2', 'Mortar #3']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Company HQ
                    unit: Company HQ
                    teams: ['Commander #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record that Soviet Battalion lost its commander
                    side: Soviet Battalion
                    action: lose_commander
                    due: false
                  - label: Record that German Company lost its commander
                    side: German Company
                    action: lose_commander
                    due: false
                  - label: End the battle
                    action: end_battle
                    due: false
                  - label: End the starting step
                    step: starting
                    action: end_step
                    due: false
                trace:
                - rule: fow.battle.turn
                  basis: secondary
                  text: 'Turn 1: the starting step of Soviet Battalion begins.'
          links:
            play: {$ref: '#/x-links/fow_play'}
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/play:
    post:
      operationId: fow_play
      tags: [Flames of War]
      summary: Play a battle
      description: >-
        Plays actions in order, up to the first that the rules forbid, and says what changed and what
        may be done next. Odds are those of the first action.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowPlayRequest'}
            example:
              battle:
                format: 1
                distance_unit: inches
                side: Soviet Battalion
                turn: 1
                step: starting
                dice_thrown: 0
                sides:
                - id: Soviet Battalion
                  soviet: true
                  motivation: fearless
                  has_commander: true
                  units:
                  - id: Tank Company
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: light_tankovaya_t26
                    skill: conscript
                    motivation: fearless
                    hits_to_pin: 5
                    groups:
                    - name: T-26
                      count: 5
                      type: tank
                      armor:
                        front: 1
                        side: 1
                        top: 1
                      weapons:
                      - name: 45mm gun
                        range: 24.0
                        rate_of_fire: 2
                        anti_tank: 6
                        firepower: 4
                      - name: Machine-gun
                        range: 16.0
                        rate_of_fire: 3
                        anti_tank: 2
                        firepower: 6
                        vehicle_mg: true
                      movement:
                        cross_country: 12.0
                        rough: 8.0
                    - name: Tank riders
                      type: tankodesantniki
                      weapons:
                      - name: Submachine-guns
                        range: 4.0
                        rate_of_fire: 3
                        anti_tank: 1
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'T-26 #1'
                      condition: fighting
                    - id: 'T-26 #2'
                      condition: fighting
                    - id: 'T-26 #3'
                      condition: fighting
                    - id: 'T-26 #4'
                      condition: fighting
                    - id: 'T-26 #5'
                      condition: fighting
                    - id: 'Tank riders #1'
                      condition: fighting
                      riding:
                        unit: Tank Company
                        team: 'T-26 #1'
                  - id: Rifle Company
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: strelkovaya
                    skill: conscript
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Rifle team
                      count: 6
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    - name: Komissar
                      type: infantry
                      komissar: true
                      weapons:
                      - name: Pistol
                        range: 4.0
                        rate_of_fire: 1
                        anti_tank: 1
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    - name: Maksim
                      type: gun
                      attached: true
                      weapons:
                      - name: Heavy machine-gun
                        range: 24.0
                        rate_of_fire: 5
                        pinned_rate_of_fire: 2
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Rifle team #1'
                      condition: fighting
                    - id: 'Rifle team #2'
                      condition: fighting
                    - id: 'Rifle team #3'
                      condition: fighting
                    - id: 'Rifle team #4'
                      condition: fighting
                    - id: 'Rifle team #5'
                      condition: fighting
                    - id: 'Rifle team #6'
                      condition: fighting
                    - id: 'Komissar #1'
                      condition: fighting
                    - id: 'Maksim #1'
                      condition: fighting
                  - id: Battalion HQ
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: conscript
                    motivation: fearless
                    hits_to_pin: 5
                    groups:
                    - name: Commander
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      commander: true
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Commander #1'
                      condition: fighting
                    role: headquarters
                - id: German Company
                  soviet: false
                  motivation: confident
                  has_commander: true
                  stormtroopers: true
                  reserves_from_turn: 2
                  units:
                  - id: Grenadier Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Grenadier team
                      count: 5
                      type: infantry
                      weapons:
                      - name: Rifles and MG
                        range: 16.0
                        rate_of_fire: 2
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Grenadier team #1'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #2'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #3'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #4'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #5'
                      condition: fighting
                      dug_in: true
                  - id: Gun Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: PaK 36
                      count: 2
                      type: gun
                      weapons:
                      - name: 3.7cm gun
                        range: 24.0
                        rate_of_fire: 3
                        anti_tank: 5
                        firepower: 4
                      gun_shield: true
                      movement:
                        cross_country: 4.0
                        rough: 2.0
                    - name: Truck
                      count: 2
                      type: transport
                      movement:
                        cross_country: 8.0
                        road: 18.0
                        rough: 4.0
                    teams:
                    - id: 'PaK 36 #1'
                      condition: fighting
                    - id: 'PaK 36 #2'
                      condition: fighting
                    - id: 'Truck #1'
                      condition: fighting
                    - id: 'Truck #2'
                      condition: fighting
                  - id: Panzer Platoon
                    status: in_reserve
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Panzer III
                      count: 3
                      type: tank
                      protected_ammo: true
                      armor:
                        front: 4
                        side: 2
                        top: 1
                      weapons:
                      - name: 5cm gun
                        range: 24.0
                        rate_of_fire: 2
                        anti_tank: 7
                        firepower: 4
                      - name: Machine-gun
                        range: 16.0
                        rate_of_fire: 3
                        anti_tank: 2
                        firepower: 6
                        vehicle_mg: true
                      movement:
                        cross_country: 12.0
                        rough: 8.0
                    teams:
                    - id: 'Panzer III #1'
                      condition: fighting
                    - id: 'Panzer III #2'
                      condition: fighting
                    - id: 'Panzer III #3'
                      condition: fighting
                  - id: Mortar Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Mortar
                      count: 3
                      type: gun
                      movement:
                        cross_country: 6.0
                      bombardment:
                        range: 40.0
                        anti_tank: 2
                        firepower: 6
                    teams:
                    - id: 'Mortar #1'
                      condition: fighting
                    - id: 'Mortar #2'
                      condition: fighting
                    - id: 'Mortar #3'
                      condition: fighting
                  - id: Company HQ
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Commander
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      commander: true
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Commander #1'
                      condition: fighting
                    role: headquarters
              actions:
              - end_step:
                  step: starting
              - move:
                  unit: Tank Company
                  distance: 5
              - end_step:
                  step: movement
              - shoot:
                  unit: Tank Company
                  target: Gun Platoon
                  range: 14
              dice:
                seed: 3e7a91c4
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowPlayAnswer'}
              example:
                result:
                  battle:
                    format: 1
                    distance_unit: inches
                    side: Soviet Battalion
                    turn: 1
                    step: shooting
                    dice_thrown: 14
                    sides:
                    - id: Soviet Battalion
                      soviet: true
                      motivation: fearless
                      has_commander: true
                      units:
                      - id: Tank Company
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: light_tankovaya_t26
                        skill: conscript
                        motivation: fearless
                        hits_to_pin: 5
                        groups:
                        - name: T-26
                          count: 5
                          type: tank
                          armor:
                            front: 1
                            side: 1
                            top: 1
                          weapons:
                          - name: 45mm gun
                            range: 24.0
                            rate_of_fire: 2
                            anti_tank: 6
                            firepower: 4
                          - name: Machine-gun
                            range: 16.0
                            rate_of_fire: 3
                            anti_tank: 2
                            firepower: 6
                            vehicle_mg: true
                          movement:
                            cross_country: 12.0
                            rough: 8.0
                        - name: Tank riders
                          type: tankodesantniki
                          weapons:
                          - name: Submachine-guns
                            range: 4.0
                            rate_of_fire: 3
                            anti_tank: 1
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'T-26 #1'
                          condition: fighting
                          moved: 5.0
                          has_shot: true
                        - id: 'T-26 #2'
                          condition: fighting
                          moved: 5.0
                          has_shot: true
                        - id: 'T-26 #3'
                          condition: fighting
                          moved: 5.0
                          has_shot: true
                        - id: 'T-26 #4'
                          condition: fighting
                          moved: 5.0
                          has_shot: true
                        - id: 'T-26 #5'
                          condition: fighting
                          moved: 5.0
                          has_shot: true
                        - id: 'Tank riders #1'
                          condition: fighting
                          riding:
                            unit: Tank Company
                            team: 'T-26 #1'
                        targets: [Gun Platoon]
                      - id: Rifle Company
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: strelkovaya
                        skill: conscript
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Rifle team
                          count: 6
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        - name: Komissar
                          type: infantry
                          komissar: true
                          weapons:
                          - name: Pistol
                            range: 4.0
                            rate_of_fire: 1
                            anti_tank: 1
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        - name: Maksim
                          type: gun
                          attached: true
                          weapons:
                          - name: Heavy machine-gun
                            range: 24.0
                            rate_of_fire: 5
                            pinned_rate_of_fire: 2
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Rifle team #1'
                          condition: fighting
                        - id: 'Rifle team #2'
                          condition: fighting
                        - id: 'Rifle team #3'
                          condition: fighting
                        - id: 'Rifle team #4'
                          condition: fighting
                        - id: 'Rifle team #5'
                          condition: fighting
                        - id: 'Rifle team #6'
                          condition: fighting
                        - id: 'Komissar #1'
                          condition: fighting
                        - id: 'Maksim #1'
                          condition: fighting
                      - id: Battalion HQ
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: conscript
                        motivation: fearless
                        hits_to_pin: 5
                        groups:
                        - name: Commander
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          commander: true
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Commander #1'
                          condition: fighting
                        role: headquarters
                    - id: German Company
                      soviet: false
                      motivation: confident
                      has_commander: true
                      stormtroopers: true
                      reserves_from_turn: 2
                      units:
                      - id: Grenadier Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Grenadier team
                          count: 5
                          type: infantry
                          weapons:
                          - name: Rifles and MG
                            range: 16.0
                            rate_of_fire: 2
                            anti_tank: 2
                            firepower: 6
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Grenadier team #1'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #2'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #3'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #4'
                          condition: fighting
                          dug_in: true
                        - id: 'Grenadier team #5'
                          condition: fighting
                          dug_in: true
                      - id: Gun Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: PaK 36
                          count: 2
                          type: gun
                          weapons:
                          - name: 3.7cm gun
                            range: 24.0
                            rate_of_fire: 3
                            anti_tank: 5
                            firepower: 4
                          gun_shield: true
                          movement:
                            cross_country: 4.0
                            rough: 2.0
                        - name: Truck
                          count: 2
                          type: transport
                          movement:
                            cross_country: 8.0
                            road: 18.0
                            rough: 4.0
                        teams:
                        - id: 'PaK 36 #1'
                          condition: fighting
                        - id: 'PaK 36 #2'
                          condition: destroyed
                        - id: 'Truck #1'
                          condition: destroyed
                        - id: 'Truck #2'
                          condition: fighting
                        hits_taken: 3
                        took_losses: true
                      - id: Panzer Platoon
                        status: in_reserve
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Panzer III
                          count: 3
                          type: tank
                          protected_ammo: true
                          armor:
                            front: 4
                            side: 2
                            top: 1
                          weapons:
                          - name: 5cm gun
                            range: 24.0
                            rate_of_fire: 2
                            anti_tank: 7
                            firepower: 4
                          - name: Machine-gun
                            range: 16.0
                            rate_of_fire: 3
                            anti_tank: 2
                            firepower: 6
                            vehicle_mg: true
                          movement:
                            cross_country: 12.0
                            rough: 8.0
                        teams:
                        - id: 'Panzer III #1'
                          condition: fighting
                        - id: 'Panzer III #2'
                          condition: fighting
                        - id: 'Panzer III #3'
                          condition: fighting
                      - id: Mortar Platoon
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Mortar
                          count: 3
                          type: gun
                          movement:
                            cross_country: 6.0
                          bombardment:
                            range: 40.0
                            anti_tank: 2
                            firepower: 6
                        teams:
                        - id: 'Mortar #1'
                          condition: fighting
                        - id: 'Mortar #2'
                          condition: fighting
                        - id: 'Mortar #3'
                          condition: fighting
                      - id: Company HQ
                        status: on_table
                        pinned: false
                        waves_lost: 0
                        type: other
                        skill: veteran
                        motivation: confident
                        hits_to_pin: 5
                        groups:
                        - name: Commander
                          type: infantry
                          weapons:
                          - name: Rifles
                            range: 16.0
                            rate_of_fire: 1
                            anti_tank: 2
                            firepower: 6
                          commander: true
                          movement:
                            cross_country: 6.0
                        teams:
                        - id: 'Commander #1'
                          condition: fighting
                        role: headquarters
                  applied: 4
                  reasons: []
                  events:
                  - action: 0
                    type: step_began
                    side: Soviet Battalion
                    turn: 1
                    step: movement
                  - action: 1
                    type: moved
                    unit: Tank Company
                    teams: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5']
                  - action: 2
                    type: step_began
                    side: Soviet Battalion
                    turn: 1
                    step: shooting
                  - action: 3
                    type: shot
                    unit: Tank Company
                    target: Gun Platoon
                    teams: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5']
                  - action: 3
                    type: hit
                    unit: Gun Platoon
                    hits: 3
                  - action: 3
                    type: destroyed
                    unit: Gun Platoon
                    teams: ['PaK 36 #2', 'Truck #1']
                  options:
                  - label: Shoot with Tank Company
                    unit: Tank Company
                    teams: ['Tank riders #1']
                    targets: [Grenadier Platoon, Mortar Platoon, Company HQ]
                    weapons: [Submachine-guns]
                    not_targets:
                    - unit: Gun Platoon
                      text: It has been shot at by this unit in this step.
                    action: shoot
                    due: false
                  - label: Shoot with Rifle Company
                    unit: Rifle Company
                    teams: ['Rifle team #1', 'Rifle team #2', 'Rifle team #3', 'Rifle team #4', 'Rifle
                        team #5', 'Rifle team #6', 'Komissar #1', 'Maksim #1']
                    targets: [Grenadier Platoon, Gun Platoon, Mortar Platoon, Company HQ]
                    weapons: [Rifles, Pistol, Heavy machine-gun]
                    action: shoot
                    due: false
                  - label: Shoot with Battalion HQ
                    unit: Battalion HQ
                    teams: ['Commander #1']
                    targets: [Grenadier Platoon, Gun Platoon, Mortar Platoon, Company HQ]
                    weapons: [Rifles]
                    action: shoot
                    due: false
                  - label: Record what happened to Tank Company
                    unit: Tank Company
                    teams: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5', 'Tank riders #1']
                    choices:
                    - field: bailed_out
                      ids: ['T-26 #1', 'T-26 #2', 'T-26 #3', 'T-26 #4', 'T-26 #5']
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Rifle Company
                    unit: Rifle Company
                    teams: ['Rifle team #1', 'Rifle team #2', 'Rifle team #3', 'Rifle team #4', 'Rifle
                        team #5', 'Rifle team #6', 'Komissar #1', 'Maksim #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Battalion HQ
                    unit: Battalion HQ
                    teams: ['Commander #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Grenadier Platoon
                    unit: Grenadier Platoon
                    teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3', 'Grenadier
                        team #4', 'Grenadier team #5']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Gun Platoon
                    unit: Gun Platoon
                    teams: ['PaK 36 #1', 'Truck #2']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Mortar Platoon
                    unit: Mortar Platoon
                    teams: ['Mortar #1', 'Mortar #2', 'Mortar #3']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record what happened to Company HQ
                    unit: Company HQ
                    teams: ['Commander #1']
                    choices:
                    - field: bailed_out
                      ids: []
                    - field: remounted
                      ids: []
                    action: record
                    due: false
                  - label: Record that Soviet Battalion lost its commander
                    side: Soviet Battalion
                    action: lose_commander
                    due: false
                  - label: Record that German Company lost its commander
                    side: German Company
                    action: lose_commander
                    due: false
                  - label: End the battle
                    action: end_battle
                    due: false
                  - label: End the shooting step
                    step: shooting
                    action: end_step
                    due: false
                rolls: [2, 1, 6, 4, 4, 2, 2, 2, 2, 1, 6, 1, 3, 6]
                unused_rolls: 0
                trace:
                - rule: fow.battle.turn
                  basis: secondary
                  text: 'Turn 1: the movement step of Soviet Battalion begins.'
                - rule: fow.move
                  basis: ruling
                  text: Tank Company moved 5 in.
                - rule: fow.move.allowance
                  basis: secondary
                  text: That is within an allowance of 12 in for cross country going.
                - rule: fow.hen_and_chicks
                  basis: source
                  text: No tank or transport team moved more than 6 in, so Hen and Chicks stops nobody.
                - rule: fow.battle.turn
                  basis: secondary
                  text: 'Turn 1: the shooting step of Soviet Battalion begins.'
                - rule: fow.hen_and_chicks
                  basis: source
                  text: No tank or transport team moved more than 6 in, so Hen and Chicks stops nobody.
                - rule: fow.shooting.range
                  basis: ruling
                  text: 'Being out of range, Tank riders #1 cannot shoot.'
                  warning: true
                - rule: fow.shooting.rate_of_fire
                  basis: secondary
                  text: >-
                    Tank Company fires at Gun Platoon, 14 in away: 5 shots of 45mm gun, 1 each from T-26
                    #1 to #5, moving.
                - rule: fow.shooting.machine_guns
                  basis: secondary
                  text: 'One more shot comes from each Machine-gun of T-26 #1 to #5.'
                - rule: fow.shooting.gun_shield
                  basis: secondary
                  text: >-
                    A gun shield gives PaK 36 #1 and PaK 36 #2 bulletproof cover, except from the side.
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: A veteran target is hit on 4+.
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: >-
                    5 shots from 45mm gun at 4+: rolled 2, 1, 6, 4, 4, for 3 hits. 5 shots from Machine-gun
                    at 4+: rolled 2, 2, 2, 2, 1, for 0 hits.
                - rule: fow.shooting.allocation
                  basis: ruling
                  text: Dealt round in turn, 3 teams take 1 hit each.
                - rule: fow.shooting.save
                  basis: secondary
                  text: >-
                    For hits from 45mm gun, saves at 5+: PaK 36 #1 rolled 6 (saved), PaK 36 #2 rolled
                    1 (failed in cover), Truck #1 rolled 3 (failed).
                - rule: fow.shooting.unsaved
                  basis: secondary
                  text: 'For hits from 45mm gun, firepower at 4+: PaK 36 #2 rolled 6 (kill).'
                - rule: fow.shooting.unsaved
                  basis: secondary
                  text: 'In all, that destroys PaK 36 #2 and Truck #1.'
                - rule: fow.shooting.pinning
                  basis: secondary
                  text: >-
                    Gun Platoon has taken 3 hits in this step, of the 5 that pin it, so it is not pinned
                    down.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/measure:
    post:
      operationId: fow_measure
      tags: [Flames of War]
      summary: Measure a layout
      description: >-
        Turns where the teams and terrain stand into complete actions that `play` accepts, with their
        ranges, sight, cover and facing. It throws no dice, and changes nothing.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MeasureRequest'}
            example:
              battle:
                format: 1
                distance_unit: inches
                side: Soviet Battalion
                turn: 1
                step: shooting
                dice_thrown: 0
                sides:
                - id: Soviet Battalion
                  soviet: true
                  motivation: fearless
                  has_commander: true
                  units:
                  - id: Tank Company
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: light_tankovaya_t26
                    skill: conscript
                    motivation: fearless
                    hits_to_pin: 5
                    groups:
                    - name: T-26
                      count: 5
                      type: tank
                      armor:
                        front: 1
                        side: 1
                        top: 1
                      weapons:
                      - name: 45mm gun
                        range: 24.0
                        rate_of_fire: 2
                        anti_tank: 6
                        firepower: 4
                      - name: Machine-gun
                        range: 16.0
                        rate_of_fire: 3
                        anti_tank: 2
                        firepower: 6
                        vehicle_mg: true
                      movement:
                        cross_country: 12.0
                        rough: 8.0
                    - name: Tank riders
                      type: tankodesantniki
                      weapons:
                      - name: Submachine-guns
                        range: 4.0
                        rate_of_fire: 3
                        anti_tank: 1
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'T-26 #1'
                      condition: fighting
                    - id: 'T-26 #2'
                      condition: fighting
                    - id: 'T-26 #3'
                      condition: fighting
                    - id: 'T-26 #4'
                      condition: fighting
                    - id: 'T-26 #5'
                      condition: fighting
                    - id: 'Tank riders #1'
                      condition: fighting
                      riding:
                        unit: Tank Company
                        team: 'T-26 #1'
                  - id: Rifle Company
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: strelkovaya
                    skill: conscript
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Rifle team
                      count: 6
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    - name: Komissar
                      type: infantry
                      komissar: true
                      weapons:
                      - name: Pistol
                        range: 4.0
                        rate_of_fire: 1
                        anti_tank: 1
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    - name: Maksim
                      type: gun
                      attached: true
                      weapons:
                      - name: Heavy machine-gun
                        range: 24.0
                        rate_of_fire: 5
                        pinned_rate_of_fire: 2
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Rifle team #1'
                      condition: fighting
                    - id: 'Rifle team #2'
                      condition: fighting
                    - id: 'Rifle team #3'
                      condition: fighting
                    - id: 'Rifle team #4'
                      condition: fighting
                    - id: 'Rifle team #5'
                      condition: fighting
                    - id: 'Rifle team #6'
                      condition: fighting
                    - id: 'Komissar #1'
                      condition: fighting
                    - id: 'Maksim #1'
                      condition: fighting
                  - id: Battalion HQ
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: conscript
                    motivation: fearless
                    hits_to_pin: 5
                    groups:
                    - name: Commander
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      commander: true
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Commander #1'
                      condition: fighting
                    role: headquarters
                - id: German Company
                  soviet: false
                  motivation: confident
                  has_commander: true
                  stormtroopers: true
                  reserves_from_turn: 2
                  units:
                  - id: Grenadier Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Grenadier team
                      count: 5
                      type: infantry
                      weapons:
                      - name: Rifles and MG
                        range: 16.0
                        rate_of_fire: 2
                        anti_tank: 2
                        firepower: 6
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Grenadier team #1'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #2'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #3'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #4'
                      condition: fighting
                      dug_in: true
                    - id: 'Grenadier team #5'
                      condition: fighting
                      dug_in: true
                  - id: Gun Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: PaK 36
                      count: 2
                      type: gun
                      weapons:
                      - name: 3.7cm gun
                        range: 24.0
                        rate_of_fire: 3
                        anti_tank: 5
                        firepower: 4
                      gun_shield: true
                      movement:
                        cross_country: 4.0
                        rough: 2.0
                    - name: Truck
                      count: 2
                      type: transport
                      movement:
                        cross_country: 8.0
                        road: 18.0
                        rough: 4.0
                    teams:
                    - id: 'PaK 36 #1'
                      condition: fighting
                    - id: 'PaK 36 #2'
                      condition: fighting
                    - id: 'Truck #1'
                      condition: fighting
                    - id: 'Truck #2'
                      condition: fighting
                  - id: Panzer Platoon
                    status: in_reserve
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Panzer III
                      count: 3
                      type: tank
                      protected_ammo: true
                      armor:
                        front: 4
                        side: 2
                        top: 1
                      weapons:
                      - name: 5cm gun
                        range: 24.0
                        rate_of_fire: 2
                        anti_tank: 7
                        firepower: 4
                      - name: Machine-gun
                        range: 16.0
                        rate_of_fire: 3
                        anti_tank: 2
                        firepower: 6
                        vehicle_mg: true
                      movement:
                        cross_country: 12.0
                        rough: 8.0
                    teams:
                    - id: 'Panzer III #1'
                      condition: fighting
                    - id: 'Panzer III #2'
                      condition: fighting
                    - id: 'Panzer III #3'
                      condition: fighting
                  - id: Mortar Platoon
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Mortar
                      count: 3
                      type: gun
                      movement:
                        cross_country: 6.0
                      bombardment:
                        range: 40.0
                        anti_tank: 2
                        firepower: 6
                    teams:
                    - id: 'Mortar #1'
                      condition: fighting
                    - id: 'Mortar #2'
                      condition: fighting
                    - id: 'Mortar #3'
                      condition: fighting
                  - id: Company HQ
                    status: on_table
                    pinned: false
                    waves_lost: 0
                    type: other
                    skill: veteran
                    motivation: confident
                    hits_to_pin: 5
                    groups:
                    - name: Commander
                      type: infantry
                      weapons:
                      - name: Rifles
                        range: 16.0
                        rate_of_fire: 1
                        anti_tank: 2
                        firepower: 6
                      commander: true
                      movement:
                        cross_country: 6.0
                    teams:
                    - id: 'Commander #1'
                      condition: fighting
                    role: headquarters
              layout:
                teams:
                - unit: Tank Company
                  team: 'T-26 #1'
                  facing: 0
                  width: 1.2
                  depth: 2
                  x: 7.5
                  y: 28.5
                - unit: Tank Company
                  team: 'T-26 #2'
                  facing: 0
                  width: 1.2
                  depth: 2
                  x: 10
                  y: 29
                - unit: Tank Company
                  team: 'T-26 #3'
                  facing: 0
                  width: 1.2
                  depth: 2
                  x: 12.5
                  y: 29.5
                - unit: Tank Company
                  team: 'T-26 #4'
                  facing: 0
                  width: 1.2
                  depth: 2
                  x: 15
                  y: 29
                - unit: Tank Company
                  team: 'T-26 #5'
                  facing: 0
                  width: 1.2
                  depth: 2
                  x: 17.5
                  y: 28.5
                - unit: Tank Company
                  team: 'Tank riders #1'
                  facing: 0
                  width: 1.25
                  depth: 1
                  x: 7.5
                  y: 28.5
                - unit: Rifle Company
                  team: 'Rifle team #1'
                  facing: 0
                  x: 29
                  y: 27
                - unit: Rifle Company
                  team: 'Rifle team #2'
                  facing: 0
                  x: 31.5
                  y: 26
                - unit: Rifle Company
                  team: 'Rifle team #3'
                  facing: 0
                  x: 34
                  y: 26
                - unit: Rifle Company
                  team: 'Rifle team #4'
                  facing: 0
                  x: 36.5
                  y: 26
                - unit: Rifle Company
                  team: 'Rifle team #5'
                  facing: 0
                  x: 39
                  y: 27
                - unit: Rifle Company
                  team: 'Rifle team #6'
                  facing: 0
                  x: 34
                  y: 28.5
                - unit: Rifle Company
                  team: 'Komissar #1'
                  facing: 0
                  width: 1.25
                  depth: 1
                  x: 31.5
                  y: 29
                - unit: Rifle Company
                  team: 'Maksim #1'
                  facing: 0
                  x: 37
                  y: 29
                - unit: Battalion HQ
                  team: 'Commander #1'
                  facing: 0
                  width: 1.25
                  depth: 1
                  x: 28.8
                  y: 29.8
                - unit: Grenadier Platoon
                  team: 'Grenadier team #1'
                  facing: 180
                  x: 28.5
                  y: 14.1
                - unit: Grenadier Platoon
                  team: 'Grenadier team #2'
                  facing: 180
                  x: 31
                  y: 14.1
                - unit: Grenadier Platoon
                  team: 'Grenadier team #3'
                  facing: 180
                  x: 33.5
                  y: 14.1
                - unit: Grenadier Platoon
                  team: 'Grenadier team #4'
                  facing: 180
                  x: 36
                  y: 14.1
                - unit: Grenadier Platoon
                  team: 'Grenadier team #5'
                  facing: 180
                  x: 38.5
                  y: 14.1
                - unit: Gun Platoon
                  team: 'PaK 36 #1'
                  facing: 110
                  x: 7
                  y: 10.5
                - unit: Gun Platoon
                  team: 'PaK 36 #2'
                  facing: 180
                  x: 12.5
                  y: 10.5
                - unit: Gun Platoon
                  team: 'Truck #1'
                  facing: 180
                  width: 1
                  depth: 2
                  x: 7
                  y: 3.5
                - unit: Gun Platoon
                  team: 'Truck #2'
                  facing: 180
                  width: 1
                  depth: 2
                  x: 11.5
                  y: 3.5
                - unit: Panzer Platoon
                  team: 'Panzer III #1'
                  facing: 180
                  width: 1.2
                  depth: 2
                  x: 13
                  y: 15.5
                - unit: Panzer Platoon
                  team: 'Panzer III #2'
                  facing: 180
                  width: 1.2
                  depth: 2
                  x: 15.5
                  y: 15
                - unit: Panzer Platoon
                  team: 'Panzer III #3'
                  facing: 180
                  width: 1.2
                  depth: 2
                  x: 24.2
                  y: 14
                - unit: Mortar Platoon
                  team: 'Mortar #1'
                  facing: 180
                  x: 30
                  y: 3
                - unit: Mortar Platoon
                  team: 'Mortar #2'
                  facing: 180
                  x: 33
                  y: 3
                - unit: Mortar Platoon
                  team: 'Mortar #3'
                  facing: 180
                  x: 36
                  y: 3
                - unit: Company HQ
                  team: 'Commander #1'
                  facing: 180
                  width: 1.25
                  depth: 1
                  x: 28.5
                  y: 9.5
                terrain:
                - outline:
                  - x: 3
                    y: 9
                  - x: 5
                    y: 6.5
                  - x: 10
                    y: 5.8
                  - x: 14.5
                    y: 7
                  - x: 16
                    y: 10
                  - x: 13.5
                    y: 12.8
                  - x: 8
                    y: 13.3
                  - x: 4
                    y: 12
                  sight: hill
                - outline:
                  - x: 23
                    y: 0
                  - x: 25.5
                    y: 0
                  - x: 25.5
                    y: 20
                  - x: 24.5
                    y: 36
                  - x: 22
                    y: 36
                  - x: 23
                    y: 20
                  going: road
                - outline:
                  - x: 17.5
                    y: 10
                  - x: 22
                    y: 10
                  - x: 22
                    y: 13
                  - x: 17.5
                    y: 13
                  sight: solid
                  bulletproof: true
                - outline:
                  - x: 18.5
                    y: 17
                  - x: 22
                    y: 17
                  - x: 22
                    y: 21
                  - x: 18.5
                    y: 21
                  sight: solid
                  bulletproof: true
                - outline:
                  - x: 26.5
                    y: 7.5
                  - x: 30.5
                    y: 7.5
                  - x: 30.5
                    y: 10.5
                  - x: 26.5
                    y: 10.5
                  sight: solid
                  bulletproof: true
                - outline:
                  - x: 26.5
                    y: 15
                  - x: 40
                    y: 15
                  - x: 42
                    y: 11.5
                  shape: line
                  going: difficult
                  bulletproof: true
                - outline:
                  - x: 10
                    y: 19.5
                  - x: 17
                    y: 20
                  shape: line
                  going: difficult
                - outline:
                  - x: 39
                    y: 3
                  - x: 43
                    y: 1.5
                  - x: 46.5
                    y: 3.5
                  - x: 46
                    y: 8
                  - x: 42
                    y: 9.5
                  - x: 38.5
                    y: 7
                  sight: woods
                  going: difficult
                - outline:
                  - x: 1
                    y: 18
                  - x: 4.5
                    y: 16.5
                  - x: 7
                    y: 19
                  - x: 6.5
                    y: 23
                  - x: 3
                    y: 24.5
                  - x: 1
                    y: 22
                  sight: woods
                  going: difficult
                - outline:
                  - x: 42.5
                    y: 21
                  - x: 45
                    y: 19.5
                  - x: 47
                    y: 21.5
                  - x: 46.5
                    y: 24.5
                  - x: 43.5
                    y: 24.5
                  sight: open
                  going: impassable
                - outline:
                  - x: 5.5
                    y: 27
                  - x: 19.5
                    y: 27
                  - x: 19.5
                    y: 34.5
                  - x: 5.5
                    y: 34.5
                - outline:
                  - x: 27.5
                    y: 28
                  - x: 41
                    y: 28
                  - x: 41
                    y: 34.5
                  - x: 27.5
                    y: 34.5
                objectives:
                - x: 35
                  y: 9.5
                  side: Soviet Battalion
                  radius: 1
                - x: 16.5
                  y: 5.5
                  side: Soviet Battalion
                  radius: 1
                - x: 25.8
                  y: 32.5
                  side: German Company
                  radius: 1
                form_up_points:
                - unit: Tank Company
                  x: 12.5
                  y: 32
                - unit: Rifle Company
                  x: 34
                  y: 31
                edge:
                - x: 0
                  y: 0
                - x: 48
                  y: 0
                - x: 48
                  y: 36
                - x: 0
                  y: 36
                entries:
                - side: Soviet Battalion
                  line:
                  - x: 14
                    y: 36
                  - x: 34
                    y: 36
                - side: German Company
                  line:
                  - x: 14
                    y: 0
                  - x: 30
                    y: 0
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MeasureAnswer'}
              example:
                result:
                  choices:
                  - label: Shoot at Grenadier Platoon with Tank Company
                    due: false
                    unit: Tank Company
                    target: Grenadier Platoon
                    actions:
                    - shoot:
                        unit: Tank Company
                        target: Grenadier Platoon
                        range: 15.861
                        fire:
                        - teams: ['T-26 #2']
                          range: 21.49
                          target_teams: ['Grenadier team #1', 'Grenadier team #2']
                        - teams: ['T-26 #3']
                          range: 19.928
                          target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3']
                        - teams: ['T-26 #4']
                          range: 17.828
                          target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                            'Grenadier team #4']
                        - teams: ['T-26 #5']
                          range: 15.861
                          machine_gun_targets: ['Grenadier team #1']
                        target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4', 'Grenadier team #5']
                        concealed: true
                        teams_in_cover: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4', 'Grenadier team #5']
                    means:
                    - field: hits
                      fraction: 1/2
                      mean: 0.5
                    - field: newly_destroyed
                      fraction: 7/108
                      mean: 0.06481481481481481
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Grenadier Platoon with Tank Company, machine-guns where they reach
                    due: false
                    unit: Tank Company
                    target: Grenadier Platoon
                    actions:
                    - shoot:
                        unit: Tank Company
                        target: Grenadier Platoon
                        range: 15.861
                        fire:
                        - teams: ['T-26 #2']
                          range: 21.49
                          target_teams: ['Grenadier team #1', 'Grenadier team #2']
                        - teams: ['T-26 #3']
                          range: 19.928
                          target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3']
                        - teams: ['T-26 #4']
                          range: 17.828
                        - teams: ['T-26 #5']
                          weapon: Machine-gun
                          range: 15.861
                          target_teams: ['Grenadier team #1']
                        target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4']
                        concealed: true
                        teams_in_cover: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4']
                    means:
                    - field: hits
                      fraction: 1/2
                      mean: 0.5
                    - field: newly_destroyed
                      fraction: 34669/1259712
                      mean: 0.027521369963928264
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Gun Platoon with Tank Company
                    due: false
                    unit: Tank Company
                    target: Gun Platoon
                    actions:
                    - shoot:
                        unit: Tank Company
                        target: Gun Platoon
                        range: 15.847
                        fire:
                        - teams: ['T-26 #1']
                          range: 15.847
                          machine_gun_targets: ['PaK 36 #1']
                        - teams: ['T-26 #2']
                          range: 16.488
                        - teams: ['T-26 #3']
                          range: 17.375
                        - teams: ['T-26 #4']
                          range: 16.899
                        - teams: ['T-26 #5']
                          range: 16.724
                        target_teams: ['PaK 36 #1', 'PaK 36 #2']
                    means:
                    - field: hits
                      fraction: 25/6
                      mean: 4.166666666666667
                    - field: newly_destroyed
                      fraction: 14704300/14348907
                      mean: 1.0247679492242858
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Gun Platoon with Tank Company, machine-guns where they reach
                    due: false
                    unit: Tank Company
                    target: Gun Platoon
                    actions:
                    - shoot:
                        unit: Tank Company
                        target: Gun Platoon
                        range: 15.847
                        fire:
                        - teams: ['T-26 #1']
                          weapon: Machine-gun
                          range: 15.847
                          target_teams: ['PaK 36 #1']
                        - teams: ['T-26 #2']
                          range: 16.488
                        - teams: ['T-26 #3']
                          range: 17.375
                        - teams: ['T-26 #4']
                          range: 16.899
                        - teams: ['T-26 #5']
                          range: 16.724
                        target_teams: ['PaK 36 #1', 'PaK 36 #2']
                        concealed: true
                    means:
                    - field: hits
                      fraction: 1/2
                      mean: 0.5
                    - field: newly_destroyed
                      fraction: 8587/157464
                      mean: 0.054533099629121576
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Company HQ with Tank Company
                    due: false
                    unit: Tank Company
                    target: Company HQ
                    actions:
                    - shoot:
                        unit: Tank Company
                        target: Company HQ
                        range: 20.045
                        fire:
                        - teams: ['T-26 #4']
                          range: 21.787
                        - teams: ['T-26 #5']
                          range: 20.045
                        target_teams: ['Commander #1']
                        concealed: true
                        teams_in_cover: ['Commander #1']
                    means:
                    - field: hits
                      fraction: 0/1
                      mean: 0.0
                    - field: newly_destroyed
                      fraction: 0/1
                      mean: 0.0
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Grenadier Platoon with Rifle Company
                    due: false
                    unit: Rifle Company
                    target: Grenadier Platoon
                    actions:
                    - shoot:
                        unit: Rifle Company
                        target: Grenadier Platoon
                        range: 10.65
                        fire:
                        - teams: ['Rifle team #1', 'Rifle team #5']
                          range: 11.65
                        - teams: ['Rifle team #2', 'Rifle team #3', 'Rifle team #4']
                          range: 10.65
                        - teams: ['Rifle team #6']
                          range: 13.15
                        - teams: ['Maksim #1']
                          range: 13.65
                        target_teams: ['Grenadier team #2', 'Grenadier team #3', 'Grenadier team #4',
                          'Grenadier team #5', 'Grenadier team #1']
                        concealed: true
                        teams_in_cover: ['Grenadier team #2', 'Grenadier team #3', 'Grenadier team #4',
                          'Grenadier team #5', 'Grenadier team #1']
                    means:
                    - field: hits
                      fraction: 11/6
                      mean: 1.8333333333333333
                    - field: newly_destroyed
                      fraction: 215466820939/2115832430592
                      mean: 0.10183548461761378
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Company HQ with Rifle Company
                    due: false
                    unit: Rifle Company
                    target: Company HQ
                    actions:
                    - shoot:
                        unit: Rifle Company
                        target: Company HQ
                        range: 15.436
                        fire:
                        - teams: ['Rifle team #2']
                          range: 15.436
                        - teams: ['Rifle team #3']
                          range: 15.856
                        - teams: ['Maksim #1']
                          range: 19.619
                        target_teams: ['Commander #1']
                        concealed: true
                        teams_in_cover: ['Commander #1']
                    means:
                    - field: hits
                      fraction: 1/3
                      mean: 0.3333333333333333
                    - field: newly_destroyed
                      fraction: 215/11664
                      mean: 0.018432784636488342
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: Shoot at Grenadier Platoon with Battalion HQ
                    due: false
                    unit: Battalion HQ
                    target: Grenadier Platoon
                    actions:
                    - shoot:
                        unit: Battalion HQ
                        target: Grenadier Platoon
                        range: 14.575
                        fire:
                        - teams: ['Commander #1']
                          range: 14.575
                        target_teams: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4']
                        concealed: true
                        teams_in_cover: ['Grenadier team #1', 'Grenadier team #2', 'Grenadier team #3',
                          'Grenadier team #4']
                    means:
                    - field: hits
                      fraction: 1/6
                      mean: 0.16666666666666666
                    - field: newly_destroyed
                      fraction: 1/108
                      mean: 0.009259259259259259
                    - field: newly_bailed_out
                      fraction: 0/1
                      mean: 0.0
                  - label: End the shooting step
                    due: false
                    actions:
                    - end_step:
                        step: shooting
                  refused:
                  - action: shoot
                    unit: Tank Company
                    target: Mortar Platoon
                    reasons: [fow.shooting.range]
                    text: >-
                      Mortar Platoon is 26.245 in away, and out of range of each team that Tank Company
                      could fire.
                  - action: shoot
                    unit: Rifle Company
                    target: Gun Platoon
                    reasons: [fow.shooting.range]
                    text: >-
                      Gun Platoon is 21.043 in away, and out of range of each team that Rifle Company
                      could fire.
                  - action: shoot
                    unit: Rifle Company
                    target: Mortar Platoon
                    reasons: [fow.shooting.range]
                    text: >-
                      Mortar Platoon is 21.75 in away, and out of range of each team that Rifle Company
                      could fire.
                  - action: shoot
                    unit: Battalion HQ
                    target: Gun Platoon
                    reasons: [fow.shooting.range]
                    text: >-
                      Gun Platoon is 23.36 in away, and out of range of each team that Battalion HQ could
                      fire.
                  - action: shoot
                    unit: Battalion HQ
                    target: Mortar Platoon
                    reasons: [fow.shooting.range]
                    text: >-
                      Mortar Platoon is 25.675 in away, and out of range of each team that Battalion HQ
                      could fire.
                  - action: shoot
                    unit: Battalion HQ
                    target: Company HQ
                    reasons: [fow.shooting.range]
                    text: >-
                      Company HQ is 19.3 in away, and out of range of each team that Battalion HQ could
                      fire.
                trace:
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Grenadier Platoon, Tank Company sees and reaches 5 of the 5 teams that it may shoot
                    at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: >-
                    T-26 #2 is 21.49 in from Grenadier team #1, T-26 #3 is 19.928 in from Grenadier team
                    #1, T-26 #4 is 17.828 in from Grenadier team #1 and T-26 #5 is 15.861 in from Grenadier
                    team #1.
                - rule: fow.shooting.range
                  basis: ruling
                  text: 'Grenadier Platoon is out of range of Tank riders #1.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: 'All of Grenadier Platoon that is in range is hidden from T-26 #1.'
                - rule: fow.measure.concealment
                  basis: ruling
                  text: >-
                    Terrain conceals Grenadier team #1 to #5. That is half or more, so Grenadier Platoon
                    is concealed.
                - rule: fow.measure.cover
                  basis: ruling
                  text: 'Bulletproof terrain covers Grenadier team #1 to #5.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Gun Platoon, Tank Company sees and reaches 2 of the 4 teams that it may shoot at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: >-
                    T-26 #1 is 15.847 in from PaK 36 #1, T-26 #2 is 16.488 in from PaK 36 #1, T-26 #3
                    is 17.375 in from PaK 36 #2, T-26 #4 is 16.899 in from PaK 36 #2 and T-26 #5 is 16.724
                    in from PaK 36 #2.
                - rule: fow.shooting.range
                  basis: ruling
                  text: 'Gun Platoon is out of range of Tank riders #1.'
                - rule: fow.measure.concealment
                  basis: ruling
                  text: >-
                    For "machine-guns where they reach", terrain conceals PaK 36 #2. That is half or more,
                    so Gun Platoon is concealed.
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Company HQ, Tank Company sees and reaches 1 of the 1 team that it may shoot at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: >-
                    T-26 #4 is 21.787 in from Commander #1 and T-26 #5 is 20.045 in from Commander #1.
                - rule: fow.shooting.range
                  basis: ruling
                  text: 'Company HQ is out of range of T-26 #1, T-26 #2 and Tank riders #1.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: 'All of Company HQ that is in range is hidden from T-26 #3.'
                - rule: fow.measure.concealment
                  basis: ruling
                  text: 'Terrain conceals Commander #1. That is half or more, so Company HQ is concealed.'
                - rule: fow.measure.cover
                  basis: ruling
                  text: 'Bulletproof terrain covers Commander #1.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Grenadier Platoon, Rifle Company sees and reaches 5 of the 5 teams that it may
                    shoot at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: >-
                    Rifle team #1 is 11.65 in from Grenadier team #1, Rifle team #2 is 10.65 in from Grenadier
                    team #2, Rifle team #3 is 10.65 in from Grenadier team #3, Rifle team #4 is 10.65
                    in from Grenadier team #4, Rifle team #5 is 11.65 in from Grenadier team #5, Rifle
                    team #6 is 13.15 in from Grenadier team #3 and Maksim #1 is 13.65 in from Grenadier
                    team #4.
                - rule: fow.shooting.range
                  basis: ruling
                  text: 'Grenadier Platoon is out of range of Komissar #1.'
                - rule: fow.measure.concealment
                  basis: ruling
                  text: >-
                    Terrain conceals Grenadier team #2 to #5 and Grenadier team #1. That is half or more,
                    so Grenadier Platoon is concealed.
                - rule: fow.measure.cover
                  basis: ruling
                  text: 'Bulletproof terrain covers Grenadier team #2 to #5 and Grenadier team #1.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Company HQ, Rifle Company sees and reaches 1 of the 1 team that it may shoot at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: >-
                    Rifle team #2 is 15.436 in from Commander #1, Rifle team #3 is 15.856 in from Commander
                    #1 and Maksim #1 is 19.619 in from Commander #1.
                - rule: fow.shooting.range
                  basis: ruling
                  text: >-
                    Company HQ is out of range of Rifle team #1, Rifle team #4, Rifle team #5, Rifle team
                    #6 and Komissar #1.
                - rule: fow.measure.concealment
                  basis: ruling
                  text: 'Terrain conceals Commander #1. That is half or more, so Company HQ is concealed.'
                - rule: fow.measure.cover
                  basis: ruling
                  text: 'Bulletproof terrain covers Commander #1.'
                - rule: fow.measure.sight
                  basis: ruling
                  text: >-
                    In Grenadier Platoon, Battalion HQ sees and reaches 4 of the 5 teams that it may shoot
                    at.
                - rule: fow.measure.distance
                  basis: ruling
                  text: 'Commander #1 is 14.575 in from Grenadier team #1.'
                - rule: fow.measure.concealment
                  basis: ruling
                  text: >-
                    Terrain conceals Grenadier team #1 to #4. That is half or more, so Grenadier Platoon
                    is concealed.
                - rule: fow.measure.cover
                  basis: ruling
                  text: 'Bulletproof terrain covers Grenadier team #1 to #4.'
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/fire-eligibility:
    post:
      operationId: fow_fire_eligibility
      tags: [Flames of War]
      summary: Who may shoot?
      description: >-
        Checks each team of one company in its shooting step, for Hen and Chicks, a pin, the double, and
        being bailed out, bogged down or a passenger. A team that gives its `weapon` is also told how
        many dice it throws. The company is taken to be Soviet, unless `soviet` is false.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowFireEligibilityRequest'}
            example:
              turn: 2
              distance_unit: inches
              soviet: true
              teams:
              - id: 'T-26 #1'
                type: tank
                moved: 4
              - id: 'T-26 #3'
                type: tank
                moved: 7
              - id: Riders
                type: tankodesantniki
                moved: 7
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowFireEligibilityAnswer'}
              example:
                result:
                  teams:
                  - id: 'T-26 #1'
                    may_shoot: false
                    reasons: [fow.hen_and_chicks]
                  - id: 'T-26 #3'
                    may_shoot: false
                    reasons: [fow.hen_and_chicks]
                  - id: Riders
                    may_shoot: true
                    reasons: []
                  triggered_by: ['T-26 #3']
                trace:
                - rule: fow.hen_and_chicks
                  basis: source
                  text: >-
                    T-26 #3 moved 7 in, more than 6 in, so no tank or transport team in the company may
                    shoot.
                - rule: fow.hen_and_chicks.exempt
                  basis: ruling
                  text: Hen and Chicks does not apply to Riders.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/damage-outcome:
    post:
      operationId: fow_damage_outcome
      tags: [Flames of War]
      summary: Shoot at tanks
      description: >-
        Resolves a volley at armor in four handfuls: to hit, armor saves, firepower tests, and the motivation
        tests of crews that are made to bail out twice. It is only for armored vehicles: for infantry,
        guns and trucks, ask `casualties`. To learn how many `shots` a company has, give its weapons to
        `fire-eligibility`.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowDamageOutcomeRequest'}
            example:
              distance_unit: inches
              range: 20
              shots: 6
              anti_tank: 7
              firepower: 4
              target:
                skill: conscript
                motivation: fearless
                armor: 1
                teams:
                  fighting: 5
                  destroyed: 0
              dice:
                seed: c41d7e02
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowDamageOutcomeAnswer'}
              example:
                result:
                  score_to_hit: 3
                  hits: 3
                  newly_destroyed: 1
                  newly_bailed_out: 1
                  teams:
                    fighting: 3
                    destroyed: 1
                    bailed_out: 1
                  changes:
                  - change: destroyed
                    teams: 1
                    attached: false
                  - change: bailed_out
                    teams: 1
                    attached: false
                rolls: [5, 1, 4, 2, 3, 2, 1, 5, 1, 3, 2, 5]
                unused_rolls: 0
                odds:
                - field: newly_destroyed
                  value: '0'
                  fraction: 351347/1594323
                  probability: 0.22037378874920577
                  at_least: 1.0
                - field: newly_destroyed
                  value: '1'
                  fraction: 606524/1594323
                  probability: 0.3804273036266804
                  at_least: 0.7796262112507942
                - field: newly_destroyed
                  value: '2'
                  fraction: 436052/1594323
                  probability: 0.2735029225570979
                  at_least: 0.3991989076241138
                - field: newly_destroyed
                  value: '3'
                  fraction: 164704/1594323
                  probability: 0.10330654453332229
                  at_least: 0.1256959850670159
                - field: newly_destroyed
                  value: '4'
                  fraction: 32908/1594323
                  probability: 0.020640735911104588
                  at_least: 0.02238944053369361
                - field: newly_destroyed
                  value: '5'
                  fraction: 2788/1594323
                  probability: 0.0017487046225890238
                  at_least: 0.0017487046225890238
                - field: newly_bailed_out
                  value: '0'
                  fraction: 3707143/25509168
                  probability: 0.1453259079245548
                  at_least: 1.0
                - field: newly_bailed_out
                  value: '1'
                  fraction: 4280375/12754584
                  probability: 0.33559502999078605
                  at_least: 0.8546740920754452
                - field: newly_bailed_out
                  value: '2'
                  fraction: 4067075/12754584
                  probability: 0.31887163077996117
                  at_least: 0.5190790620846591
                - field: newly_bailed_out
                  value: '3'
                  fraction: 498625/3188646
                  probability: 0.15637515108293615
                  at_least: 0.20020743130469798
                - field: newly_bailed_out
                  value: '4'
                  fraction: 1011875/25509168
                  probability: 0.03966711105591527
                  at_least: 0.04383228022176184
                - field: newly_bailed_out
                  value: '5'
                  fraction: 53125/12754584
                  probability: 0.004165169165846569
                  at_least: 0.004165169165846569
                means:
                - field: newly_destroyed
                  fraction: 26152/19683
                  mean: 1.3286592490982065
                - field: newly_bailed_out
                  fraction: 31925/19683
                  mean: 1.6219580348524107
                trace:
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: A conscript target is hit on 2+.
                - rule: fow.shooting.to_hit
                  basis: ruling
                  text: For 6 shots it is 3+, with +1 for a range of more than 16 in.
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: '6 shots at 3+: rolled 5, 1, 4, 2, 3, 2, for 3 hits.'
                - rule: fow.shooting.allocation
                  basis: ruling
                  text: Dealt round in turn, 3 teams take 1 hit each.
                - rule: fow.shooting.armor_save
                  basis: ruling
                  text: >-
                    Saves for armor 1 +1 for range against anti-tank 7: team 1 rolled 1 (through), team
                    2 rolled 5 (equal), team 3 rolled 1 (through).
                - rule: fow.shooting.firepower
                  basis: ruling
                  text: >-
                    Firepower at 4+: team 1 rolled 3 (bail-out), team 2 rolled 2 (no effect), team 3 rolled
                    5 (kill).
                - rule: fow.shooting.firepower
                  basis: ruling
                  text: In all, that destroys team 3, and bails out team 1.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/casualties:
    post:
      operationId: fow_casualties
      tags: [Flames of War]
      summary: Shoot at infantry or guns
      description: >-
        Resolves a volley at teams without armor in three handfuls: to hit, saves and, against bulletproof
        cover, firepower tests. Only a battle covers pinning. For armored vehicles, ask `damage-outcome`.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowCasualtiesRequest'}
            example:
              distance_unit: inches
              range: 12
              shots: 9
              firepower: 6
              target:
                type: infantry
                skill: trained
                concealed: true
                teams:
                  fighting: 7
                  destroyed: 2
              dice:
                seed: 5b9f10aa
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowCasualtiesAnswer'}
              example:
                result:
                  score_to_hit: 4
                  hits: 3
                  newly_destroyed: 2
                  teams:
                    fighting: 5
                    destroyed: 4
                    bailed_out: 0
                  changes:
                  - change: destroyed
                    teams: 2
                    attached: false
                rolls: [3, 2, 4, 1, 2, 6, 1, 4, 3, 1, 6, 1]
                unused_rolls: 0
                odds:
                - field: newly_destroyed
                  value: '0'
                  fraction: 1953125/10077696
                  probability: 0.19380669946781487
                  at_least: 1.0
                - field: newly_destroyed
                  value: '1'
                  fraction: 3517609/10077696
                  probability: 0.34904892943783977
                  at_least: 0.8061933005321852
                - field: newly_destroyed
                  value: '2'
                  fraction: 234719/839808
                  probability: 0.27949126467001983
                  at_least: 0.45714437109434536
                - field: newly_destroyed
                  value: '3'
                  fraction: 328565/2519424
                  probability: 0.13041274513539602
                  at_least: 0.17765310642432555
                - field: newly_destroyed
                  value: '4'
                  fraction: 195659/5038848
                  probability: 0.038830105611441346
                  at_least: 0.047240361288929535
                - field: newly_destroyed
                  value: '5'
                  fraction: 12575/1679616
                  probability: 0.007486830323121476
                  at_least: 0.008410255677488187
                - field: newly_destroyed
                  value: '6'
                  fraction: 4411/5038848
                  probability: 0.0008753985037849921
                  at_least: 0.0009234253543667124
                - field: newly_destroyed
                  value: '7'
                  fraction: 121/2519424
                  probability: 4.802685058172027e-05
                  at_least: 4.802685058172027e-05
                means:
                - field: newly_destroyed
                  fraction: 6901/4608
                  mean: 1.4976128472222223
                trace:
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: A trained target is hit on 3+.
                - rule: fow.shooting.to_hit
                  basis: ruling
                  text: For 9 shots it is 4+, with +1 for concealment.
                - rule: fow.shooting.to_hit
                  basis: secondary
                  text: '9 shots at 4+: rolled 3, 2, 4, 1, 2, 6, 1, 4, 3, for 3 hits.'
                - rule: fow.shooting.allocation
                  basis: ruling
                  text: Dealt round in turn, 3 teams take 1 hit each.
                - rule: fow.shooting.save
                  basis: secondary
                  text: >-
                    Saves at 3+: team 1 rolled 1 (failed), team 2 rolled 6 (saved), team 3 rolled 1 (failed).
                - rule: fow.shooting.unsaved
                  basis: secondary
                  text: In all, that destroys team 1 and team 3.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/company-update:
    post:
      operationId: fow_company_update
      tags: [Flames of War]
      summary: Record losses or an arrival
      description: >-
        Records what happened to a company, and says what it may do now. With no changes, it only reports.
        An impossible arrival or change refuses the whole request.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowCompanyUpdateRequest'}
            example:
              company:
                id: 1st Company
                type: light_tankovaya_t26
                status: on_table
                teams:
                  fighting: 6
                  destroyed: 4
              turn: 3
              step: enemy_turn_after
              changes:
              - change: destroyed
                teams: 2
              - change: bailed_out
                teams: 1
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowCompanyUpdateAnswer'}
              example:
                result:
                  allowed: true
                  reasons: []
                  company:
                    id: 1st Company
                    type: light_tankovaya_t26
                    status: on_table
                    teams:
                      fighting: 3
                      destroyed: 6
                      bailed_out: 1
                    waves_lost: 0
                  below_half: true
                  wave_roll_due: false
                  may_act: true
                  may_contest_objectives: true
                trace:
                - rule: fow.company.changes
                  basis: ruling
                  text: 'Recorded for 1st Company: 2 teams destroyed, then 1 team bailed out.'
                - rule: fow.company.on_table
                  basis: ruling
                  text: 1st Company is on the table.
                - rule: fow.company.below_half
                  basis: ruling
                  text: >-
                    1st Company has 6 teams destroyed against 3 fighting (1 bailed out, not counted),
                    so it is below half strength.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/platoon-morale-check:
    post:
      operationId: fow_platoon_morale_check
      tags: [Flames of War]
      summary: Does the company hold?
      description: >-
        Takes the Platoon Morale check of one Soviet company after losses, if one is due.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowPlatoonMoraleCheckRequest'}
            example:
              company:
                id: 1st Company
                type: strelkovaya
                status: on_table
                teams:
                  fighting: 4
                  destroyed: 6
              took_losses_this_step: true
              motivation: confident
              use_komissar: true
              dice:
                seed: e7302c6d
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowPlatoonMoraleCheckAnswer'}
              example:
                result:
                  outcome: passed
                  company:
                    id: 1st Company
                    type: strelkovaya
                    status: on_table
                    teams:
                      fighting: 4
                      destroyed: 6
                      bailed_out: 0
                    waves_lost: 0
                rolls: [5]
                unused_rolls: 0
                odds:
                - field: outcome
                  value: failed
                  fraction: 1/4
                  probability: 0.25
                - field: outcome
                  value: passed
                  fraction: 3/4
                  probability: 0.75
                means: []
                trace:
                - rule: fow.company.below_half
                  basis: secondary
                  text: >-
                    1st Company has 6 teams destroyed against 4 fighting, so it is below half strength.
                - rule: fow.platoon_morale.due
                  basis: secondary
                  text: It took losses in this step, so a Platoon Morale check is due.
                - rule: fow.motivation
                  basis: secondary
                  text: >-
                    1st Company tests its morale, needing 4+ as confident troops: rolled 5, which passes.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/form-up-point:
    post:
      operationId: fow_form_up_point
      tags: [Flames of War]
      summary: May the form-up point go here?
      description: Checks the marker at which a company's later waves will form up.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowFormUpPointRequest'}
            example:
              company_type: strelkovaya
              distance_unit: inches
              distance_to_command_team: 5
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowFormUpPointAnswer'}
              example:
                result:
                  allowed: true
                  reasons: []
                trace:
                - rule: fow.wave.eligible
                  basis: source
                  text: A Strelkovaya company attacks in waves.
                - rule: fow.wave.form_up_point
                  basis: source
                  text: The point is 5 in from the command team, within 6 in.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/voluntary-destruction:
    post:
      operationId: fow_voluntary_destruction
      tags: [Flames of War]
      summary: May I give this company up?
      description: >-
        Destroys a company that is below half strength, usually to bring on its next wave.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowVoluntaryDestructionRequest'}
            example:
              company:
                id: 1st Company
                type: light_tankovaya_t26
                status: on_table
                teams:
                  fighting: 3
                  destroyed: 7
              turn: 4
              step: movement
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowCompanyActionAnswer'}
              example:
                result:
                  allowed: true
                  reasons: []
                  company:
                    id: 1st Company
                    type: light_tankovaya_t26
                    status: destroyed
                    teams:
                      fighting: 0
                      destroyed: 10
                      bailed_out: 0
                    waves_lost: 0
                    wave_roll_turn: 5
                trace:
                - rule: fow.company.below_half
                  basis: secondary
                  text: >-
                    1st Company has 7 teams destroyed against 3 fighting, so it is below half strength.
                - rule: fow.voluntary.below_half
                  basis: source
                  text: 1st Company is given up, and all its teams are destroyed.
                - rule: fow.wave.roll_turn
                  basis: source
                  text: Roll for its next wave in the starting step of turn 5.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/wave-replacement:
    post:
      operationId: fow_wave_replacement
      tags: [Flames of War]
      summary: Does a new wave come?
      description: >-
        Checks the form-up point of a destroyed company, and rolls for its replacement. Ask as soon as
        the company is destroyed, and then send a new wave to `wave-deployment` in its `arrival_turn`.
        In the enemy's turn, send `enemy_turn_before` if the enemy took the game's first turn, and `enemy_turn_after`
        if the Soviets did.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowWaveReplacementRequest'}
            example:
              company:
                id: 1st Company
                type: light_tankovaya_t26
                status: destroyed
                teams:
                  fighting: 0
                  destroyed: 10
              turn: 5
              step: starting
              distance_unit: inches
              enemy_teams:
              - distance: 14
                form_up_point: concealed
              dice:
                seed: 08a6f3b1
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowWaveReplacementAnswer'}
              example:
                result:
                  outcome: replaced
                  reasons: []
                  company:
                    id: 1st Company
                    type: light_tankovaya_t26
                    status: awaiting_wave
                    teams:
                      fighting: 10
                      destroyed: 0
                      bailed_out: 0
                    waves_lost: 1
                    arrival_turn: 5
                  may_act_from_turn: 6
                  may_contest_objectives_from_turn: 6
                rolls: [5]
                unused_rolls: 0
                odds:
                - field: outcome
                  value: permanently_destroyed
                  fraction: 1/2
                  probability: 0.5
                - field: outcome
                  value: replaced
                  fraction: 1/2
                  probability: 0.5
                means: []
                trace:
                - rule: fow.wave.destroyed_first
                  basis: source
                  text: 1st Company is destroyed.
                - rule: fow.wave.eligible
                  basis: source
                  text: A light tank company of T-26s attacks in waves.
                - rule: fow.wave.enemy_near
                  basis: source
                  text: The nearest enemy team is 14 in from the form-up point, more than 8 in.
                - rule: fow.wave.in_view
                  basis: source
                  text: The form-up point is concealed or hidden from every enemy team.
                - rule: fow.wave.roll
                  basis: source
                  text: 'A new wave needs 4+: rolled 5, so 1st Company is replaced.'
                - rule: fow.wave.new_company
                  basis: source
                  text: Wave 2 has 10 teams, and deploys in the movement step of turn 5.
                - rule: fow.wave.no_action
                  basis: source
                  text: It may act and contest objectives from Soviet turn 6.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/wave-deployment:
    post:
      operationId: fow_wave_deployment
      tags: [Flames of War]
      summary: May the new wave deploy here?
      description: Puts a company that won its wave roll on the table, round its form-up point.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowWaveDeploymentRequest'}
            example:
              company:
                id: 1st Company
                type: light_tankovaya_t26
                status: awaiting_wave
                teams:
                  fighting: 3
                  destroyed: 0
                waves_lost: 1
                arrival_turn: 5
              turn: 5
              step: movement
              distance_unit: inches
              team_distances: [2, 4, 5.5]
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowCompanyActionAnswer'}
              example:
                result:
                  allowed: true
                  reasons: []
                  company:
                    id: 1st Company
                    type: light_tankovaya_t26
                    status: on_table
                    teams:
                      fighting: 3
                      destroyed: 0
                      bailed_out: 0
                    waves_lost: 1
                    arrival_turn: 5
                trace:
                - rule: fow.deployment.awaited
                  basis: source
                  text: 1st Company is waiting for its next wave to deploy.
                - rule: fow.deployment.time
                  basis: source
                  text: This is the movement step of turn 5.
                - rule: fow.deployment.place
                  basis: ruling
                  text: The farthest team, number 3, is 5.5 in from the form-up point, within 6 in.
                - rule: fow.wave.no_action
                  basis: source
                  text: 1st Company deploys, and takes no action in turn 5.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/flames-of-war/morale-check:
    post:
      operationId: fow_morale_check
      tags: [Flames of War]
      summary: Does the battalion hold?
      description: >-
        Counts companies lost and on the table, and takes the Company Morale check if one is due. Ask
        in each starting step. It is the whole battalion's check: for one company that has taken losses,
        ask `platoon-morale-check`.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/FowMoraleCheckRequest'}
            example:
              companies:
              - id: 1st Company
                type: light_tankovaya_t26
                status: awaiting_wave
                teams:
                  fighting: 10
                  destroyed: 0
                waves_lost: 2
                arrival_turn: 7
              - id: 2nd Company
                type: light_tankovaya_t26
                status: on_table
                teams:
                  fighting: 6
                  destroyed: 4
              step: starting
              motivation: fearless
              dice:
                seed: 9d5c44f8
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FowMoraleCheckAnswer'}
              example:
                result:
                  outcome: passed
                  companies_destroyed: 2
                  companies_on_table: 1
                  battle_lost: false
                  below_half_strength: []
                rolls: [5]
                unused_rolls: 0
                odds:
                - field: outcome
                  value: failed
                  fraction: 1/3
                  probability: 0.3333333333333333
                - field: outcome
                  value: passed
                  fraction: 2/3
                  probability: 0.6666666666666666
                means: []
                trace:
                - rule: fow.morale.tally
                  basis: source
                  text: >-
                    The battalion has 2 companies destroyed (with 2 replaced waves) and 1 on the table,
                    not counting 1 wave yet to deploy.
                - rule: fow.morale.due
                  basis: source
                  text: 2 destroyed is more than 1 on the table, so a Company Morale check is due.
                - rule: fow.motivation
                  basis: secondary
                  text: >-
                    The battalion tests its morale, needing 3+ as fearless troops: rolled 5, which passes.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/start-battle:
    post:
      operationId: cd_start_battle
      tags: [Command Decision]
      summary: Start a battle
      description: >-
        Takes both forces, and gives a battle to store with its first options. The ratings, range bands
        and hits in the example are illustrative: use your own rulebook's.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdStartBattleRequest'}
            example:
              sides:
              - id: Soviets
                units:
                - id: Tank Battalion
                  morale: 8
                  stands:
                  - name: T-34
                    count: 3
                    movement: 30
                    weapon:
                      type: other
                      rate_of_fire: 1
                      bands:
                      - range_inches: 10
                        hit_number: 7
                      - range_inches: 20
                        hit_number: 5
                      - range_inches: 30
                        hit_number: 2
                    crew_quality: trained
                - id: Rifle Battalion
                  morale: 7
                  stands:
                  - name: Rifle platoon
                    count: 4
                    movement: 12
                    weapon:
                      type: other
                      rate_of_fire: 1
                      bands:
                      - range_inches: 3
                        hit_number: 6
                      - range_inches: 6
                        hit_number: 4
                      - range_inches: 12
                        hit_number: 2
                    hits_to_eliminate: 2
                  - name: 82mm mortar
                    count: 1
                    movement: 8
                    weapon:
                      type: mortar
                      rate_of_fire: 2
                      bands:
                      - range_inches: 60
                        hit_number: 3
                      ammunition: 3
                    hits_to_eliminate: 2
              - id: Germans
                units:
                - id: Panzer Company
                  morale: 9
                  stands:
                  - name: Panzer IV
                    count: 2
                    movement: 25
                    weapon:
                      type: other
                      rate_of_fire: 2
                      bands:
                      - range_inches: 10
                        hit_number: 7
                      - range_inches: 20
                        hit_number: 5
                      - range_inches: 30
                        hit_number: 2
                    crew_quality: veteran
                - id: Grenadier Company
                  morale: 8
                  stands:
                  - name: Grenadier platoon
                    count: 3
                    movement: 12
                    weapon:
                      type: other
                      rate_of_fire: 2
                      bands:
                      - range_inches: 3
                        hit_number: 6
                      - range_inches: 6
                        hit_number: 4
                      - range_inches: 12
                        hit_number: 2
                    hits_to_eliminate: 3
                  - name: 2cm Flak
                    count: 1
                    movement: 6
                    weapon:
                      type: light_aa
                      rate_of_fire: 3
                      bands:
                      - range_inches: 10
                        hit_number: 5
                      - range_inches: 20
                        hit_number: 3
                    hits_to_eliminate: 2
                  - name: Infantry gun
                    count: 1
                    movement: 6
                    weapon:
                      type: artillery
                      rate_of_fire: 1
                      bands:
                      - range_inches: 20
                        hit_number: 5
                      - range_inches: 70
                        hit_number: 3
                      ammunition: 4
                    hits_to_eliminate: 2
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdStartBattleAnswer'}
              example:
                result:
                  battle:
                    format: 1
                    turn: 1
                    step: fire
                    dice_thrown: 0
                    sides:
                    - id: Soviets
                      units:
                      - id: Tank Battalion
                        morale: 8
                        groups:
                        - name: T-34
                          count: 3
                          crew_quality: trained
                          movement: 30.0
                          weapon:
                            type: other
                            rate_of_fire: 1
                            bands:
                            - range_inches: 10.0
                              hit_number: 7
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 30.0
                              hit_number: 2
                        stands:
                        - id: 'T-34 #1'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                        - id: 'T-34 #2'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                        - id: 'T-34 #3'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                      - id: Rifle Battalion
                        morale: 7
                        groups:
                        - name: Rifle platoon
                          count: 4
                          movement: 12.0
                          weapon:
                            type: other
                            rate_of_fire: 1
                            bands:
                            - range_inches: 3.0
                              hit_number: 6
                            - range_inches: 6.0
                              hit_number: 4
                            - range_inches: 12.0
                              hit_number: 2
                          hits_to_eliminate: 2
                        - name: 82mm mortar
                          movement: 8.0
                          weapon:
                            type: mortar
                            rate_of_fire: 2
                            ammunition: 3
                            bands:
                            - range_inches: 60.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        stands:
                        - id: 'Rifle platoon #1'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                        - id: 'Rifle platoon #2'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                        - id: 'Rifle platoon #3'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                        - id: 'Rifle platoon #4'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                        - id: '82mm mortar #1'
                          status: operational
                          movement: 8.0
                          rate_of_fire: 2
                          ammunition: 3
                    - id: Germans
                      units:
                      - id: Panzer Company
                        morale: 9
                        groups:
                        - name: Panzer IV
                          count: 2
                          crew_quality: veteran
                          movement: 25.0
                          weapon:
                            type: other
                            rate_of_fire: 2
                            bands:
                            - range_inches: 10.0
                              hit_number: 7
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 30.0
                              hit_number: 2
                        stands:
                        - id: 'Panzer IV #1'
                          status: operational
                          movement: 25.0
                          rate_of_fire: 2
                        - id: 'Panzer IV #2'
                          status: operational
                          movement: 25.0
                          rate_of_fire: 2
                      - id: Grenadier Company
                        morale: 8
                        groups:
                        - name: Grenadier platoon
                          count: 3
                          movement: 12.0
                          weapon:
                            type: other
                            rate_of_fire: 2
                            bands:
                            - range_inches: 3.0
                              hit_number: 6
                            - range_inches: 6.0
                              hit_number: 4
                            - range_inches: 12.0
                              hit_number: 2
                          hits_to_eliminate: 3
                        - name: 2cm Flak
                          movement: 6.0
                          weapon:
                            type: light_aa
                            rate_of_fire: 3
                            bands:
                            - range_inches: 10.0
                              hit_number: 5
                            - range_inches: 20.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        - name: Infantry gun
                          movement: 6.0
                          weapon:
                            type: artillery
                            rate_of_fire: 1
                            ammunition: 4
                            bands:
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 70.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        stands:
                        - id: 'Grenadier platoon #1'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                        - id: 'Grenadier platoon #2'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                        - id: 'Grenadier platoon #3'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                        - id: '2cm Flak #1'
                          status: operational
                          movement: 6.0
                          rate_of_fire: 3
                        - id: 'Infantry gun #1'
                          status: operational
                          movement: 6.0
                          rate_of_fire: 1
                          ammunition: 4
                  applied: 0
                  reasons: []
                  events: []
                  options:
                  - label: Fire with Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    targets: [Panzer Company, Grenadier Company]
                    phases: [opportunity, close, general]
                    shots:
                    - phase: opportunity
                      mode: direct
                      stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                      reach_inches: 30.0
                    - phase: close
                      mode: direct
                      stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                      reach_inches: 30.0
                    - phase: general
                      mode: direct
                      stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                      reach_inches: 30.0
                    action: fire
                    due: false
                  - label: Fire with Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    targets: [Panzer Company, Grenadier Company]
                    phases: [opportunity, close, general]
                    shots:
                    - phase: opportunity
                      mode: direct
                      stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                          #4', '82mm mortar #1']
                      reach_inches: 60.0
                    - phase: close
                      mode: direct
                      stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                          #4', '82mm mortar #1']
                      reach_inches: 60.0
                    - phase: general
                      mode: direct
                      stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                          #4', '82mm mortar #1']
                      reach_inches: 60.0
                    - phase: general
                      mode: indirect
                      stands: ['82mm mortar #1']
                      reach_inches: 60.0
                    action: fire
                    due: false
                  - label: Fire with Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    targets: [Tank Battalion, Rifle Battalion]
                    phases: [opportunity, close, general]
                    shots:
                    - phase: opportunity
                      mode: direct
                      stands: ['Panzer IV #1', 'Panzer IV #2']
                      reach_inches: 30.0
                    - phase: close
                      mode: direct
                      stands: ['Panzer IV #1', 'Panzer IV #2']
                      reach_inches: 30.0
                    - phase: general
                      mode: direct
                      stands: ['Panzer IV #1', 'Panzer IV #2']
                      reach_inches: 30.0
                    action: fire
                    due: false
                  - label: Fire with Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    targets: [Tank Battalion, Rifle Battalion]
                    phases: [opportunity, close, general]
                    shots:
                    - phase: opportunity
                      mode: direct
                      stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3',
                        '2cm Flak #1', 'Infantry gun #1']
                      reach_inches: 70.0
                    - phase: close
                      mode: direct
                      stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3',
                        '2cm Flak #1', 'Infantry gun #1']
                      reach_inches: 70.0
                    - phase: general
                      mode: direct
                      stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3',
                        '2cm Flak #1', 'Infantry gun #1']
                      reach_inches: 70.0
                    - phase: general
                      mode: indirect
                      stands: ['Infantry gun #1']
                      reach_inches: 70.0
                    action: fire
                    due: false
                  - label: Report a hit on Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    phases: [opportunity, close, general]
                    afvs: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: hit
                    due: false
                  - label: Report a hit on Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    phases: [opportunity, close, general]
                    action: hit
                    due: false
                  - label: Report a hit on Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    phases: [opportunity, close, general]
                    afvs: ['Panzer IV #1', 'Panzer IV #2']
                    action: hit
                    due: false
                  - label: Report a hit on Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    phases: [opportunity, close, general]
                    action: hit
                    due: false
                  - label: Pin Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: pin
                    due: false
                  - label: Pin Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    action: pin
                    due: false
                  - label: Pin Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    action: pin
                    due: false
                  - label: Pin Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    action: pin
                    due: false
                  - label: Force back Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: forced_back
                    due: false
                  - label: Force back Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    action: forced_back
                    due: false
                  - label: Force back Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    action: forced_back
                    due: false
                  - label: Force back Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    action: forced_back
                    due: false
                  - label: End the battle
                    action: end_battle
                    due: false
                  - label: End the fire step
                    step: fire
                    action: end_step
                    due: false
                trace:
                - rule: cd.battle.turn
                  basis: secondary
                  text: The fire step of turn 1 begins.
          links:
            play: {$ref: '#/x-links/cd_play'}
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/play:
    post:
      operationId: cd_play
      tags: [Command Decision]
      summary: Play a battle
      description: >-
        Plays actions in order, up to the first that the rules forbid, and says what changed and what
        may be done next. Umpire throws to hit from the numbers that the players give. They read an AFV's
        damage, and the result of a close combat, from their own rulebook.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdPlayRequest'}
            example:
              battle:
                format: 1
                turn: 1
                step: fire
                dice_thrown: 0
                sides:
                - id: Soviets
                  units:
                  - id: Tank Battalion
                    morale: 8
                    groups:
                    - name: T-34
                      count: 3
                      crew_quality: trained
                      movement: 30.0
                      weapon:
                        type: other
                        rate_of_fire: 1
                        bands:
                        - range_inches: 10.0
                          hit_number: 7
                        - range_inches: 20.0
                          hit_number: 5
                        - range_inches: 30.0
                          hit_number: 2
                    stands:
                    - id: 'T-34 #1'
                      status: operational
                      movement: 30.0
                      rate_of_fire: 1
                    - id: 'T-34 #2'
                      status: operational
                      movement: 30.0
                      rate_of_fire: 1
                    - id: 'T-34 #3'
                      status: operational
                      movement: 30.0
                      rate_of_fire: 1
                  - id: Rifle Battalion
                    morale: 7
                    groups:
                    - name: Rifle platoon
                      count: 4
                      movement: 12.0
                      weapon:
                        type: other
                        rate_of_fire: 1
                        bands:
                        - range_inches: 3.0
                          hit_number: 6
                        - range_inches: 6.0
                          hit_number: 4
                        - range_inches: 12.0
                          hit_number: 2
                      hits_to_eliminate: 2
                    - name: 82mm mortar
                      movement: 8.0
                      weapon:
                        type: mortar
                        rate_of_fire: 2
                        ammunition: 3
                        bands:
                        - range_inches: 60.0
                          hit_number: 3
                      hits_to_eliminate: 2
                    stands:
                    - id: 'Rifle platoon #1'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 1
                    - id: 'Rifle platoon #2'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 1
                    - id: 'Rifle platoon #3'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 1
                    - id: 'Rifle platoon #4'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 1
                    - id: '82mm mortar #1'
                      status: operational
                      movement: 8.0
                      rate_of_fire: 2
                      ammunition: 3
                - id: Germans
                  units:
                  - id: Panzer Company
                    morale: 9
                    groups:
                    - name: Panzer IV
                      count: 2
                      crew_quality: veteran
                      movement: 25.0
                      weapon:
                        type: other
                        rate_of_fire: 2
                        bands:
                        - range_inches: 10.0
                          hit_number: 7
                        - range_inches: 20.0
                          hit_number: 5
                        - range_inches: 30.0
                          hit_number: 2
                    stands:
                    - id: 'Panzer IV #1'
                      status: operational
                      movement: 25.0
                      rate_of_fire: 2
                    - id: 'Panzer IV #2'
                      status: operational
                      movement: 25.0
                      rate_of_fire: 2
                  - id: Grenadier Company
                    morale: 8
                    groups:
                    - name: Grenadier platoon
                      count: 3
                      movement: 12.0
                      weapon:
                        type: other
                        rate_of_fire: 2
                        bands:
                        - range_inches: 3.0
                          hit_number: 6
                        - range_inches: 6.0
                          hit_number: 4
                        - range_inches: 12.0
                          hit_number: 2
                      hits_to_eliminate: 3
                    - name: 2cm Flak
                      movement: 6.0
                      weapon:
                        type: light_aa
                        rate_of_fire: 3
                        bands:
                        - range_inches: 10.0
                          hit_number: 5
                        - range_inches: 20.0
                          hit_number: 3
                      hits_to_eliminate: 2
                    - name: Infantry gun
                      movement: 6.0
                      weapon:
                        type: artillery
                        rate_of_fire: 1
                        ammunition: 4
                        bands:
                        - range_inches: 20.0
                          hit_number: 5
                        - range_inches: 70.0
                          hit_number: 3
                      hits_to_eliminate: 2
                    stands:
                    - id: 'Grenadier platoon #1'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 2
                    - id: 'Grenadier platoon #2'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 2
                    - id: 'Grenadier platoon #3'
                      status: operational
                      movement: 12.0
                      rate_of_fire: 2
                    - id: '2cm Flak #1'
                      status: operational
                      movement: 6.0
                      rate_of_fire: 3
                    - id: 'Infantry gun #1'
                      status: operational
                      movement: 6.0
                      rate_of_fire: 1
                      ammunition: 4
              actions:
              - fire:
                  unit: Grenadier Company
                  phase: general
                  mode: direct
                  target_visible: true
                  range_inches: 6
                  target: Rifle Battalion
                  source: small_arms
              - end_step:
                  step: fire
              - morale_check:
                  unit: Rifle Battalion
              dice:
                seed: 4be1a09c
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdPlayAnswer'}
              example:
                result:
                  battle:
                    format: 1
                    turn: 1
                    step: morale
                    dice_thrown: 11
                    sides:
                    - id: Soviets
                      units:
                      - id: Tank Battalion
                        morale: 8
                        groups:
                        - name: T-34
                          count: 3
                          crew_quality: trained
                          movement: 30.0
                          weapon:
                            type: other
                            rate_of_fire: 1
                            bands:
                            - range_inches: 10.0
                              hit_number: 7
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 30.0
                              hit_number: 2
                        stands:
                        - id: 'T-34 #1'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                        - id: 'T-34 #2'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                        - id: 'T-34 #3'
                          status: operational
                          movement: 30.0
                          rate_of_fire: 1
                      - id: Rifle Battalion
                        morale: 7
                        groups:
                        - name: Rifle platoon
                          count: 4
                          movement: 12.0
                          weapon:
                            type: other
                            rate_of_fire: 1
                            bands:
                            - range_inches: 3.0
                              hit_number: 6
                            - range_inches: 6.0
                              hit_number: 4
                            - range_inches: 12.0
                              hit_number: 2
                          hits_to_eliminate: 2
                        - name: 82mm mortar
                          movement: 8.0
                          weapon:
                            type: mortar
                            rate_of_fire: 2
                            ammunition: 3
                            bands:
                            - range_inches: 60.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        stands:
                        - id: 'Rifle platoon #1'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                          hits: 1
                          hits_taken: 1
                        - id: 'Rifle platoon #2'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                          hits: 1
                          hits_taken: 1
                        - id: 'Rifle platoon #3'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                          hits: 1
                          hits_taken: 1
                        - id: 'Rifle platoon #4'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 1
                          hits: 1
                          hits_taken: 1
                        - id: '82mm mortar #1'
                          status: operational
                          movement: 8.0
                          rate_of_fire: 2
                          ammunition: 3
                        checked: true
                    - id: Germans
                      units:
                      - id: Panzer Company
                        morale: 9
                        groups:
                        - name: Panzer IV
                          count: 2
                          crew_quality: veteran
                          movement: 25.0
                          weapon:
                            type: other
                            rate_of_fire: 2
                            bands:
                            - range_inches: 10.0
                              hit_number: 7
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 30.0
                              hit_number: 2
                        stands:
                        - id: 'Panzer IV #1'
                          status: operational
                          movement: 25.0
                          rate_of_fire: 2
                        - id: 'Panzer IV #2'
                          status: operational
                          movement: 25.0
                          rate_of_fire: 2
                      - id: Grenadier Company
                        morale: 8
                        groups:
                        - name: Grenadier platoon
                          count: 3
                          movement: 12.0
                          weapon:
                            type: other
                            rate_of_fire: 2
                            bands:
                            - range_inches: 3.0
                              hit_number: 6
                            - range_inches: 6.0
                              hit_number: 4
                            - range_inches: 12.0
                              hit_number: 2
                          hits_to_eliminate: 3
                        - name: 2cm Flak
                          movement: 6.0
                          weapon:
                            type: light_aa
                            rate_of_fire: 3
                            bands:
                            - range_inches: 10.0
                              hit_number: 5
                            - range_inches: 20.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        - name: Infantry gun
                          movement: 6.0
                          weapon:
                            type: artillery
                            rate_of_fire: 1
                            ammunition: 4
                            bands:
                            - range_inches: 20.0
                              hit_number: 5
                            - range_inches: 70.0
                              hit_number: 3
                          hits_to_eliminate: 2
                        stands:
                        - id: 'Grenadier platoon #1'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                          fired: [general]
                        - id: 'Grenadier platoon #2'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                          fired: [general]
                        - id: 'Grenadier platoon #3'
                          status: operational
                          movement: 12.0
                          rate_of_fire: 2
                          fired: [general]
                        - id: '2cm Flak #1'
                          status: operational
                          movement: 6.0
                          rate_of_fire: 3
                          fired: [general]
                        - id: 'Infantry gun #1'
                          status: operational
                          movement: 6.0
                          rate_of_fire: 1
                          ammunition: 3
                          fired: [general]
                  applied: 3
                  reasons: []
                  events:
                  - action: 0
                    type: fired
                    unit: Grenadier Company
                    target: Rifle Battalion
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                  - action: 0
                    type: ammunition_spent
                    unit: Grenadier Company
                    stands: ['Infantry gun #1']
                  - action: 0
                    type: hit
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1']
                    hits: 1
                  - action: 0
                    type: hit
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #2']
                    hits: 1
                  - action: 0
                    type: hit
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #3']
                    hits: 1
                  - action: 0
                    type: hit
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #4']
                    hits: 1
                  - action: 1
                    type: step_began
                    turn: 1
                    step: morale
                  - action: 2
                    type: morale_passed
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                  options:
                  - label: Report a hit on Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    afvs: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: hit
                    due: false
                  - label: Report a hit on Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    action: hit
                    due: false
                  - label: Report a hit on Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    afvs: ['Panzer IV #1', 'Panzer IV #2']
                    action: hit
                    due: false
                  - label: Report a hit on Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    action: hit
                    due: false
                  - label: Pin Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: pin
                    due: false
                  - label: Pin Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    action: pin
                    due: false
                  - label: Pin Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    action: pin
                    due: false
                  - label: Pin Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    action: pin
                    due: false
                  - label: Force back Tank Battalion
                    unit: Tank Battalion
                    stands: ['T-34 #1', 'T-34 #2', 'T-34 #3']
                    action: forced_back
                    due: false
                  - label: Force back Rifle Battalion
                    unit: Rifle Battalion
                    stands: ['Rifle platoon #1', 'Rifle platoon #2', 'Rifle platoon #3', 'Rifle platoon
                        #4', '82mm mortar #1']
                    action: forced_back
                    due: false
                  - label: Force back Panzer Company
                    unit: Panzer Company
                    stands: ['Panzer IV #1', 'Panzer IV #2']
                    action: forced_back
                    due: false
                  - label: Force back Grenadier Company
                    unit: Grenadier Company
                    stands: ['Grenadier platoon #1', 'Grenadier platoon #2', 'Grenadier platoon #3', '2cm
                        Flak #1', 'Infantry gun #1']
                    action: forced_back
                    due: false
                  - label: End the battle
                    action: end_battle
                    due: false
                  - label: End the morale step
                    step: morale
                    action: end_step
                    due: false
                rolls: [6, 1, 6, 4, 5, 5, 10, 1, 10, 3, 2]
                unused_rolls: 0
                trace:
                - rule: cd.battle.fire
                  basis: ruling
                  text: >-
                    In Grenadier Company, each of Grenadier platoon #1, Grenadier platoon #2 and Grenadier
                    platoon #3 fires, with a rate of fire of 2 and a hit number of 4.
                - rule: cd.fire.direct
                  basis: ruling
                  text: Each can see its target, so it may fire directly in the general phase.
                - rule: cd.battle.fire
                  basis: ruling
                  text: >-
                    In Grenadier Company, 2cm Flak #1 fires, with a rate of fire of 3 and a hit number
                    of 5.
                - rule: cd.fire.direct
                  basis: ruling
                  text: It can see its target, so it may fire directly in the general phase.
                - rule: cd.fire.light_aa
                  basis: source
                  text: Light AA loses none of its rate of fire for a soft target.
                - rule: cd.battle.fire
                  basis: ruling
                  text: >-
                    In Grenadier Company, Infantry gun #1 fires, with a rate of fire of 1 and a hit number
                    of 5.
                - rule: cd.fire.direct
                  basis: ruling
                  text: It can see its target, so it may fire directly in the general phase.
                - rule: cd.fire.ammunition
                  basis: ruling
                  text: It spends 1 ammunition for this turn, which leaves 3.
                - rule: cd.fire.to_hit
                  basis: ruling
                  text: >-
                    Grenadier Company fires at Rifle Battalion, and hits on 4 or less. It rolled 6, 1,
                    6, 4, 5 and 5, for 2 hits.
                - rule: cd.fire.to_hit
                  basis: ruling
                  text: >-
                    Grenadier Company fires at Rifle Battalion, and hits on 5 or less. It rolled 10, 1,
                    10 and 3, for 2 hits.
                - rule: cd.fire.dealing
                  basis: secondary
                  text: >-
                    In Rifle Battalion, each of Rifle platoon #1, Rifle platoon #2, Rifle platoon #3 and
                    Rifle platoon #4 is dealt 1 hit.
                - rule: cd.damage.hits
                  basis: secondary
                  text: 'Rifle platoon #1 has taken 1 of the 2 hits that destroy it.'
                - rule: cd.damage.hits
                  basis: secondary
                  text: 'Rifle platoon #2 has taken 1 of the 2 hits that destroy it.'
                - rule: cd.damage.hits
                  basis: secondary
                  text: 'Rifle platoon #3 has taken 1 of the 2 hits that destroy it.'
                - rule: cd.damage.hits
                  basis: secondary
                  text: 'Rifle platoon #4 has taken 1 of the 2 hits that destroy it.'
                - rule: cd.battle.morale
                  basis: ruling
                  text: Rifle Battalion must check morale for losses.
                - rule: cd.battle.turn
                  basis: secondary
                  text: The morale step of turn 1 begins.
                - rule: cd.morale.modifier
                  basis: source
                  text: Rifle Battalion has morale 7; -4 for 4 stands hit makes it 3.
                - rule: cd.morale.roll
                  basis: ruling
                  text: It rolled 2, at or under 3, and passes.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/damage-outcome:
    post:
      operationId: cd_damage_outcome
      tags: [Command Decision]
      summary: What did the hits do?
      description: >-
        Adds hits to an armored vehicle on the crew-quality damage table, and gives its movement and rate
        of fire afterwards. It throws no dice: you bring each hit's result from your rulebook. It is only
        for armored vehicles. Infantry, guns and trucks have no damage table: send their hits and losses
        to `morale-check`, or let a battle (`play`) count them.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdDamageOutcomeRequest'}
            example:
              vehicle:
                crew_quality: veteran
                damaged_results: 1
              hits:
              - source: anti_tank
                result: damaged
              printed_movement: 15
              printed_rate_of_fire: 2
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdDamageOutcomeAnswer'}
              example:
                result:
                  status: damaged
                  vehicle:
                    crew_quality: veteran
                    damaged_results: 2
                    status: damaged
                  movement: 7.5
                  rate_of_fire: 1
                  fire_phases: [opportunity, close, general]
                trace:
                - rule: cd.damage.table
                  basis: source
                  text: >-
                    The veteran crew has taken 2 damaged results (1 just now), which leaves the vehicle
                    damaged.
                - rule: cd.damage.movement
                  basis: ruling
                  text: Damage halves its movement from 15 to 7.5.
                - rule: cd.damage.rate_of_fire
                  basis: source
                  text: Damage cuts its rate of fire from 2 to 1.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/fire-eligibility:
    post:
      operationId: cd_fire_eligibility
      tags: [Command Decision]
      summary: May this weapon fire?
      description: >-
        Checks one stand's shot against sight, phase, damage, ammunition and, given its `bands`, range.
        If the shot is allowed, `fired` and `ammunition` come back as they are once it is taken: store
        them only if the player takes it. Fire is simultaneous, so a stand that is hit, or even destroyed,
        still fires in that phase as it was before. Pins and morale are not checked: your rulebook says
        what they prevent.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdFireEligibilityRequest'}
            example:
              turn: 3
              phase: close
              weapon: mortar
              mode: direct
              printed_rate_of_fire: 2
              target_visible: true
              range_inches: 8
              ammunition: 4
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdFireEligibilityAnswer'}
              example:
                result:
                  may_fire: true
                  reasons: []
                  rate_of_fire: 2
                  later_phases: [general]
                  ammunition_spent: 1
                  ammunition: 3
                  fired:
                    turn: 3
                    phases: [close]
                trace:
                - rule: cd.fire.direct
                  basis: source
                  text: It can see its target, so it may fire directly in the close phase.
                - rule: cd.fire.mortar_close
                  basis: source
                  text: It is 8 in from its target, within the 10 in limit of a mortar's close fire.
                - rule: cd.fire.ammunition
                  basis: source
                  text: It spends 1 ammunition for this phase, which leaves 3.
                - rule: cd.fire.to_hit
                  basis: ruling
                  text: It has no range bands, so check in your rulebook that it reaches 8 in.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/morale-check:
    post:
      operationId: cd_morale_check
      tags: [Command Decision]
      summary: Does the unit hold?
      description: >-
        Works out the modifier for this turn's hits and losses, and rolls the check: a ten-sided die that
        passes at or under the modified morale. A unit with a stand left checks once, after the turn's
        fire, if any stand was hit or destroyed. The die is rolled regardless: see `owed`. Read what a
        failure does from your rulebook, by `failed_by`, or send its table as the house rule `morale_failures`.
        Stands in contact with the enemy use `close-combat-morale`.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdMoraleCheckRequest'}
            example:
              morale: 9
              stands:
              - id: 1st Platoon
                eliminated: true
              - id: 2nd Platoon
                hits: 1
              dice:
                seed: 71e8b95c
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdMoraleCheckAnswer'}
              example:
                result:
                  outcome: passed
                  modifier: -3
                  modified_morale: 6
                  failed_by: 0
                  owed: true
                rolls: [4]
                unused_rolls: 0
                odds:
                - field: outcome
                  value: failed
                  fraction: 2/5
                  probability: 0.4
                - field: outcome
                  value: passed
                  fraction: 3/5
                  probability: 0.6
                means: []
                trace:
                - rule: cd.morale.modifier
                  basis: source
                  text: >-
                    The unit has morale 9; -2 for 1 stand eliminated and -1 for 1 stand hit makes it 6.
                - rule: cd.morale.roll
                  basis: ruling
                  text: It rolled 4, at or under 6, and passes.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/close-combat-morale:
    post:
      operationId: cd_close_combat_morale
      tags: [Command Decision]
      summary: Who stands for close combat?
      description: >-
        Checks the morale of every stand in contact, on both sides, in one handful for each unit.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdCloseCombatMoraleRequest'}
            example:
              units:
              - id: Rifles
                morale: 8
                stands:
                - id: 1st Platoon
                  in_contact: true
                  hits: 1
                - id: 2nd Platoon
                  in_contact: true
              - id: Grenadiers
                morale: 9
                stands:
                - id: 1. Zug
                  in_contact: true
              dice:
                seed: 2fa0d637
              include_odds: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdCloseCombatMoraleAnswer'}
              example:
                result:
                  checks:
                  - unit: Rifles
                    stand: 1st Platoon
                    outcome: failed
                    modified_morale: 7
                    failed_by: 2
                  - unit: Rifles
                    stand: 2nd Platoon
                    outcome: passed
                    modified_morale: 7
                    failed_by: 0
                  - unit: Grenadiers
                    stand: 1. Zug
                    outcome: passed
                    modified_morale: 9
                    failed_by: 0
                  stands_failed: 1
                rolls: [9, 7, 1]
                unused_rolls: 0
                odds:
                - field: stands_failed
                  value: '0'
                  fraction: 441/1000
                  probability: 0.441
                  at_least: 1.0
                - field: stands_failed
                  value: '1'
                  fraction: 427/1000
                  probability: 0.427
                  at_least: 0.559
                - field: stands_failed
                  value: '2'
                  fraction: 123/1000
                  probability: 0.123
                  at_least: 0.132
                - field: stands_failed
                  value: '3'
                  fraction: 9/1000
                  probability: 0.009
                  at_least: 0.009
                means:
                - field: stands_failed
                  fraction: 7/10
                  mean: 0.7
                trace:
                - rule: cd.morale.close_combat
                  basis: ruling
                  text: 3 stands in contact must check morale before the close combat.
                - rule: cd.morale.modifier
                  basis: source
                  text: Rifles has morale 8; -1 for 1 stand hit makes it 7.
                - rule: cd.morale.roll
                  basis: ruling
                  text: 1st Platoon rolled 9, over 7, and fails by 2.
                - rule: cd.morale.roll
                  basis: ruling
                  text: 2nd Platoon rolled 7, at or under 7, and passes.
                - rule: cd.morale.modifier
                  basis: source
                  text: Grenadiers has morale 9, with no modifier.
                - rule: cd.morale.roll
                  basis: ruling
                  text: 1. Zug rolled 1, at or under 9, and passes.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/pin-status:
    post:
      operationId: cd_pin_status
      tags: [Command Decision]
      summary: Is the unit pinned?
      description: Adds any new pins to the one that a unit has, and says when it is free again.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdPinStatusRequest'}
            example:
              turn: 4
              new_pins: [fire]
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdPinStatusAnswer'}
              example:
                result:
                  pinned: true
                  pinned_through_turn: 5
                trace:
                - rule: cd.pin.forced
                  basis: source
                  text: The unit is pinned by fire through the next turn, turn 5.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/forced-back:
    post:
      operationId: cd_forced_back
      tags: [Command Decision]
      summary: Can the stand fall back?
      description: Resolves a forced-back result for a stand that may be surrounded or entrenched.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdForcedBackRequest'}
            example:
              turn: 4
              surrounded: true
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdForcedBackAnswer'}
              example:
                result:
                  outcome: stays_pinned
                  pinned_through_turn: 5
                trace:
                - rule: cd.forced_back
                  basis: source
                  text: The stand is surrounded in the open, so it stays where it is, pinned.
                - rule: cd.forced_back
                  basis: ruling
                  text: That pin lasts through the next turn, turn 5.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/passenger-modifier:
    post:
      operationId: cd_passenger_modifier
      tags: [Command Decision]
      summary: How safe are the passengers?
      description: Gives the modifier for fire at troops in or on a vehicle.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdPassengerModifierRequest'}
            example:
              fire: small_arms
              position: in_halftrack
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdPassengerModifierAnswer'}
              example:
                result:
                  modifier: -3
                trace:
                - rule: cd.passengers.inside
                  basis: source
                  text: Passengers in a halftrack get -3 against small arms.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/command-decision/mortar-barrage:
    post:
      operationId: cd_mortar_barrage
      tags: [Command Decision]
      summary: Who is caught in the barrage?
      description: >-
        Lists the stands that must check for casualties after crossing ground that mortars keep under
        fire.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/CdMortarBarrageRequest'}
            example:
              same_spot_as_last_turn: true
              stands:
              - id: 1st Platoon
                passed_through: true
              - id: 2nd Platoon
                passed_through: false
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CdMortarBarrageAnswer'}
              example:
                result:
                  must_check: [1st Platoon]
                trace:
                - rule: cd.barrage
                  basis: source
                  text: >-
                    The mortars fire at the same spot as last turn, and 1st Platoon must check for casualties.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/batch:
    post:
      operationId: batch
      tags: [Batch]
      summary: Ask many questions at once
      description: >-
        Takes any mix of operations, and answers each request as its own call would. The requests are
        independent: none sees the state that another returns. A batch is refused whole. It may hold 20,000
        requests in all, as far as the body's 1 MiB, the answer's 16 MiB and the budget of work allow.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      x-codegen-request-body-name: body
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/BatchRequest'}
            example:
              fow_fire_eligibility:
              - turn: 2
                distance_unit: inches
                soviet: true
                teams:
                - id: 'T-26 #1'
                  type: tank
                  moved: 4
                - id: 'T-26 #3'
                  type: tank
                  moved: 7
                - id: Riders
                  type: tankodesantniki
                  moved: 7
              cd_damage_outcome:
              - vehicle:
                  crew_quality: veteran
                  damaged_results: 1
                hits:
                - source: anti_tank
                  result: damaged
                printed_movement: 15
                printed_rate_of_fire: 2
      responses:
        '200':
          description: The answer, whether the rules allow the action or not.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchAnswer'}
              example:
                fow_fire_eligibility:
                - result:
                    teams:
                    - id: 'T-26 #1'
                      may_shoot: false
                      reasons: [fow.hen_and_chicks]
                    - id: 'T-26 #3'
                      may_shoot: false
                      reasons: [fow.hen_and_chicks]
                    - id: Riders
                      may_shoot: true
                      reasons: []
                    triggered_by: ['T-26 #3']
                  trace:
                  - rule: fow.hen_and_chicks
                    basis: source
                    text: >-
                      T-26 #3 moved 7 in, more than 6 in, so no tank or transport team in the company
                      may shoot.
                  - rule: fow.hen_and_chicks.exempt
                    basis: ruling
                    text: Hen and Chicks does not apply to Riders.
                cd_damage_outcome:
                - result:
                    status: damaged
                    vehicle:
                      crew_quality: veteran
                      damaged_results: 2
                      status: damaged
                    movement: 7.5
                    rate_of_fire: 1
                    fire_phases: [opportunity, close, general]
                  trace:
                  - rule: cd.damage.table
                    basis: source
                    text: >-
                      The veteran crew has taken 2 damaged results (1 just now), which leaves the vehicle
                      damaged.
                  - rule: cd.damage.movement
                    basis: ruling
                    text: Damage halves its movement from 15 to 7.5.
                  - rule: cd.damage.rate_of_fire
                    basis: source
                    text: Damage cuts its rate of fire from 2 to 1.
        '400': {$ref: '#/components/responses/NotJson'}
        '408': {$ref: '#/components/responses/TooSlow'}
        '409': {$ref: '#/components/responses/PastLimit'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '415': {$ref: '#/components/responses/WrongMediaType'}
        '422': {$ref: '#/components/responses/Invalid'}
        '429': {$ref: '#/components/responses/RateLimited'}
  /v1/rules:
    get:
      operationId: list_rules
      tags: [Rules]
      summary: Every rule
      description: Lists the rules that traces cite, each with its basis and citation.
      parameters:
      - name: game
        in: query
        description: Only this game's rules.
        schema: {$ref: '#/components/schemas/Game'}
      - {$ref: '#/components/parameters/X-Request-Id'}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: Every rule.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Catalogue'}
              example:
                rules:
                - id: fow.armor.top
                  game: flames-of-war
                  title: Top armor that is not given
                  summary: A vehicle whose top armor is not given has the lower of 1 and its side armor.
                  basis: ruling
                  citation: Forces that were written without it can then still be assaulted and shelled.
        '304': {$ref: '#/components/responses/Unchanged'}
        '412': {$ref: '#/components/responses/Changed'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '400':
          description: '`game` is not one of the games.'
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/problem+json:
              schema: {$ref: '#/components/schemas/Problem'}
  /v1/rules/{id}:
    get:
      operationId: get_rule
      tags: [Rules]
      summary: One rule
      description: Looks up the `rule` of a trace step.
      parameters:
      - name: id
        in: path
        description: The rule's id.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        example: fow.armor.top
        required: true
      - {$ref: '#/components/parameters/X-Request-Id'}
      - {$ref: '#/components/parameters/If-None-Match'}
      responses:
        '200':
          description: One rule.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Rule'}
              example:
                id: fow.armor.top
                game: flames-of-war
                title: Top armor that is not given
                summary: A vehicle whose top armor is not given has the lower of 1 and its side armor.
                basis: ruling
                citation: Forces that were written without it can then still be assaulted and shelled.
        '304': {$ref: '#/components/responses/Unchanged'}
        '412': {$ref: '#/components/responses/Changed'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '404': {$ref: '#/components/responses/NotFound'}
  /healthz:
    get:
      operationId: health
      tags: [Service]
      summary: A sign of life
      description: Answers while a worker runs.
      parameters: [{$ref: '#/components/parameters/X-Request-Id'}]
      responses:
        '200':
          description: A sign of life.
          headers:
            Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
            X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
              example:
                status: ok
                version: 1.3.0
        '429': {$ref: '#/components/responses/RateLimited'}
components:
  schemas:
    Allowance:
      description: How far a team may still move in this step, across country.
      type: object
      required: [unit, team]
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
        team:
          description: Its id.
          type: string
          maxLength: 205
        left:
          description: Absent if it has no `movement`.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        at_the_double:
          description: What is left at the double, if it may move so.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
    Armor:
      description: A vehicle's armor ratings.
      type: object
      required: [front, side]
      additionalProperties: false
      properties:
        front:
          description: Its front armor.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        side:
          description: Its side and rear armor.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        top:
          description: Its top armor. Without it, the lower of 1 and its side armor.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
          nullable: true
    ArmoredTarget:
      description: The armored vehicles that are shot at.
      type: object
      required: [motivation, armor, skill, teams]
      additionalProperties: false
      properties:
        motivation:
          description: The crews' motivation.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        armor:
          description: >-
            The armor rating of the side that is hit. For infantry, guns or trucks, which have none, ask
            `casualties` instead.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        skill:
          description: The target's skill, which sets the score to hit.
          allOf: [{$ref: '#/components/schemas/Skill'}]
        concealed:
          description: The target is concealed.
          type: boolean
          default: false
          nullable: true
        gone_to_ground:
          description: It has gone to ground; this counts if concealed.
          type: boolean
          default: false
          nullable: true
        teams:
          description: The target's teams.
          allOf: [{$ref: '#/components/schemas/Strength'}]
        attached:
          description: They are attachments. The answer's `changes` say so.
          type: boolean
          default: false
          nullable: true
    Barred:
      description: A kind of action that this step has, and why one unit is not offered it.
      type: object
      required: [action, unit, reasons, text]
      properties:
        action:
          description: 'The kind of action: the name of its member.'
          type: string
          maxLength: 100
        unit:
          description: The unit that cannot take it.
          type: string
          maxLength: 200
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        text:
          description: Why not, in plain sentences.
          type: string
          maxLength: 200000
    Basis:
      description: >-
        What a statement rests on.


        `source` is printed in one of the two texts that Umpire follows, `secondary` comes from another
        public page, `ruling` is Umpire's own reading where those are silent, and `house_rule` is yours.
      type: string
      enum: [source, secondary, ruling, house_rule]
    BatchAnswer:
      description: An answer for each request, under the same operation id and in the same order.
      type: object
      properties:
        fow_start_battle:
          description: Start a battle
          type: array
          items: {$ref: '#/components/schemas/FowStartBattleAnswer'}
        fow_play:
          description: Play a battle
          type: array
          items: {$ref: '#/components/schemas/FowPlayAnswer'}
        fow_measure:
          description: Measure a layout
          type: array
          items: {$ref: '#/components/schemas/MeasureAnswer'}
        fow_fire_eligibility:
          description: Who may shoot?
          type: array
          items: {$ref: '#/components/schemas/FowFireEligibilityAnswer'}
        fow_damage_outcome:
          description: Shoot at tanks
          type: array
          items: {$ref: '#/components/schemas/FowDamageOutcomeAnswer'}
        fow_casualties:
          description: Shoot at infantry or guns
          type: array
          items: {$ref: '#/components/schemas/FowCasualtiesAnswer'}
        fow_company_update:
          description: Record losses or an arrival
          type: array
          items: {$ref: '#/components/schemas/FowCompanyUpdateAnswer'}
        fow_platoon_morale_check:
          description: Does the company hold?
          type: array
          items: {$ref: '#/components/schemas/FowPlatoonMoraleCheckAnswer'}
        fow_form_up_point:
          description: May the form-up point go here?
          type: array
          items: {$ref: '#/components/schemas/FowFormUpPointAnswer'}
        fow_voluntary_destruction:
          description: May I give this company up?
          type: array
          items: {$ref: '#/components/schemas/FowCompanyActionAnswer'}
        fow_wave_replacement:
          description: Does a new wave come?
          type: array
          items: {$ref: '#/components/schemas/FowWaveReplacementAnswer'}
        fow_wave_deployment:
          description: May the new wave deploy here?
          type: array
          items: {$ref: '#/components/schemas/FowCompanyActionAnswer'}
        fow_morale_check:
          description: Does the battalion hold?
          type: array
          items: {$ref: '#/components/schemas/FowMoraleCheckAnswer'}
        cd_start_battle:
          description: Start a battle
          type: array
          items: {$ref: '#/components/schemas/CdStartBattleAnswer'}
        cd_play:
          description: Play a battle
          type: array
          items: {$ref: '#/components/schemas/CdPlayAnswer'}
        cd_damage_outcome:
          description: What did the hits do?
          type: array
          items: {$ref: '#/components/schemas/CdDamageOutcomeAnswer'}
        cd_fire_eligibility:
          description: May this weapon fire?
          type: array
          items: {$ref: '#/components/schemas/CdFireEligibilityAnswer'}
        cd_morale_check:
          description: Does the unit hold?
          type: array
          items: {$ref: '#/components/schemas/CdMoraleCheckAnswer'}
        cd_close_combat_morale:
          description: Who stands for close combat?
          type: array
          items: {$ref: '#/components/schemas/CdCloseCombatMoraleAnswer'}
        cd_pin_status:
          description: Is the unit pinned?
          type: array
          items: {$ref: '#/components/schemas/CdPinStatusAnswer'}
        cd_forced_back:
          description: Can the stand fall back?
          type: array
          items: {$ref: '#/components/schemas/CdForcedBackAnswer'}
        cd_passenger_modifier:
          description: How safe are the passengers?
          type: array
          items: {$ref: '#/components/schemas/CdPassengerModifierAnswer'}
        cd_mortar_barrage:
          description: Who is caught in the barrage?
          type: array
          items: {$ref: '#/components/schemas/CdMortarBarrageAnswer'}
    BatchRequest:
      description: Lists of requests, by operation id.
      type: object
      additionalProperties: false
      properties:
        fow_start_battle:
          description: Start a battle
          type: array
          items: {$ref: '#/components/schemas/FowStartBattleRequest'}
          nullable: true
        fow_play:
          description: Play a battle
          type: array
          items: {$ref: '#/components/schemas/FowPlayRequest'}
          nullable: true
        fow_measure:
          description: Measure a layout
          type: array
          items: {$ref: '#/components/schemas/MeasureRequest'}
          nullable: true
        fow_fire_eligibility:
          description: Who may shoot?
          type: array
          items: {$ref: '#/components/schemas/FowFireEligibilityRequest'}
          nullable: true
        fow_damage_outcome:
          description: Shoot at tanks
          type: array
          items: {$ref: '#/components/schemas/FowDamageOutcomeRequest'}
          nullable: true
        fow_casualties:
          description: Shoot at infantry or guns
          type: array
          items: {$ref: '#/components/schemas/FowCasualtiesRequest'}
          nullable: true
        fow_company_update:
          description: Record losses or an arrival
          type: array
          items: {$ref: '#/components/schemas/FowCompanyUpdateRequest'}
          nullable: true
        fow_platoon_morale_check:
          description: Does the company hold?
          type: array
          items: {$ref: '#/components/schemas/FowPlatoonMoraleCheckRequest'}
          nullable: true
        fow_form_up_point:
          description: May the form-up point go here?
          type: array
          items: {$ref: '#/components/schemas/FowFormUpPointRequest'}
          nullable: true
        fow_voluntary_destruction:
          description: May I give this company up?
          type: array
          items: {$ref: '#/components/schemas/FowVoluntaryDestructionRequest'}
          nullable: true
        fow_wave_replacement:
          description: Does a new wave come?
          type: array
          items: {$ref: '#/components/schemas/FowWaveReplacementRequest'}
          nullable: true
        fow_wave_deployment:
          description: May the new wave deploy here?
          type: array
          items: {$ref: '#/components/schemas/FowWaveDeploymentRequest'}
          nullable: true
        fow_morale_check:
          description: Does the battalion hold?
          type: array
          items: {$ref: '#/components/schemas/FowMoraleCheckRequest'}
          nullable: true
        cd_start_battle:
          description: Start a battle
          type: array
          items: {$ref: '#/components/schemas/CdStartBattleRequest'}
          nullable: true
        cd_play:
          description: Play a battle
          type: array
          items: {$ref: '#/components/schemas/CdPlayRequest'}
          nullable: true
        cd_damage_outcome:
          description: What did the hits do?
          type: array
          items: {$ref: '#/components/schemas/CdDamageOutcomeRequest'}
          nullable: true
        cd_fire_eligibility:
          description: May this weapon fire?
          type: array
          items: {$ref: '#/components/schemas/CdFireEligibilityRequest'}
          nullable: true
        cd_morale_check:
          description: Does the unit hold?
          type: array
          items: {$ref: '#/components/schemas/CdMoraleCheckRequest'}
          nullable: true
        cd_close_combat_morale:
          description: Who stands for close combat?
          type: array
          items: {$ref: '#/components/schemas/CdCloseCombatMoraleRequest'}
          nullable: true
        cd_pin_status:
          description: Is the unit pinned?
          type: array
          items: {$ref: '#/components/schemas/CdPinStatusRequest'}
          nullable: true
        cd_forced_back:
          description: Can the stand fall back?
          type: array
          items: {$ref: '#/components/schemas/CdForcedBackRequest'}
          nullable: true
        cd_passenger_modifier:
          description: How safe are the passengers?
          type: array
          items: {$ref: '#/components/schemas/CdPassengerModifierRequest'}
          nullable: true
        cd_mortar_barrage:
          description: Who is caught in the barrage?
          type: array
          items: {$ref: '#/components/schemas/CdMortarBarrageRequest'}
          nullable: true
    BattleEvent:
      description: A change for the tabletop to show. Ignore a type that you do not know.
      type: object
      required: [action, type]
      properties:
        action:
          description: The index of the action behind it.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        type:
          description: What happened, such as `destroyed` or `step_began`.
          type: string
          maxLength: 100
        side:
          description: The side that it concerns.
          type: string
          maxLength: 200
        unit:
          description: The unit that it befell.
          type: string
          maxLength: 200
        target:
          description: The enemy unit that it was aimed at.
          type: string
          maxLength: 200
        teams:
          description: The unit's teams that it befell.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        stands:
          description: The unit's stands that it befell.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        hits:
          description: How many hits were thrown on the unit or, with `stands`, on that one stand.
          type: integer
          format: int32
          minimum: 1
          maximum: 10000
        turn:
          description: >-
            With `step_began`, the turn. With `pinned` for stands, the last turn of their pin.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: With `step_began`, the step.
          type: string
          maxLength: 100
        may_fire_back:
          description: >-
            Those of its stands that this puts out of action, and that may still fire in `phase`.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        phase:
          description: With `may_fire_back`, the fire phase.
          type: string
          maxLength: 100
        may_move:
          description: >-
            With `stormed` and `assault_won`, how far the player may now move the unit's teams.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        vehicle:
          description: With `mounted`, the vehicle.
          type: string
          maxLength: 205
        vehicle_unit:
          description: With `mounted`, that vehicle's unit.
          type: string
          maxLength: 200
    BattleOption:
      description: >-
        Something that may be done now. Ask the player only for the action's other fields.
      type: object
      required: [label, action, due]
      properties:
        label:
          description: What to call it, in players' words.
          type: string
          maxLength: 1000
        side:
          description: Copy it into the action.
          type: string
          maxLength: 200
        unit:
          description: Copy it into the action.
          type: string
          maxLength: 200
        stand:
          description: Copy it into the action.
          type: string
          maxLength: 205
        step:
          description: Copy it into the action.
          type: string
          maxLength: 100
        teams:
          description: The unit's teams that may take part.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        stands:
          description: The unit's stands that may take part.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        targets:
          description: The units that it may aim at.
          type: array
          items:
            type: string
            maxLength: 200
          minItems: 1
          maxItems: 50
        target_teams:
          description: The enemy teams that it may aim at.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        weapons:
          description: The weapons that those teams may use.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 1000
        choices:
          description: For each field that may name only some of those teams or stands, which they are.
          type: array
          items: {$ref: '#/components/schemas/FieldChoices'}
          maxItems: 500
        phases:
          description: The fire phases that it may name.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        shots:
          description: Each way in which the unit may fire, and who may.
          type: array
          items: {$ref: '#/components/schemas/OfferedShot'}
          maxItems: 500
        source:
          description: The kind of fire that was thrown. Copy it into the action.
          type: string
          maxLength: 100
        afvs:
          description: Those of its stands that a hit can damage or disable. Absent if none can.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        stands_by_unit:
          description: The stands, of any unit, that may take part.
          type: array
          items: {$ref: '#/components/schemas/OfferedStands'}
          maxItems: 500
        teams_by_unit:
          description: >-
            The friends that it may name: vehicles with room, or the commander's substitutes.
          type: array
          items: {$ref: '#/components/schemas/OfferedTeams'}
          maxItems: 500
        not_targets:
          description: Any other enemy units on the table, and why not those.
          type: array
          items: {$ref: '#/components/schemas/NotTarget'}
          minItems: 1
          maxItems: 50
        action:
          description: 'The kind of action: the name of its member.'
          type: string
          maxLength: 100
        due:
          description: It is owed. While anything is, nothing else is offered.
          type: boolean
    Catalogue:
      description: Every rule that a trace can cite.
      type: object
      required: [rules]
      properties:
        rules:
          description: The rules, game by game, in order of id.
          type: array
          items: {$ref: '#/components/schemas/Rule'}
          maxItems: 500
    CdAction:
      description: One thing that a player does or reports. Give exactly one member.
      type: object
      additionalProperties: false
      properties:
        fire:
          description: Fire, in the fire step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdFire'}]
          nullable: true
        hit:
          description: Report a hit, in any step. Due for each hit that is thrown on an AFV.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHit'}]
          nullable: true
        pin:
          description: Pin stands, in any step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdPin'}]
          nullable: true
        morale_check:
          description: Check a unit's morale. Due in the morale step, after a hit or a loss.
          type: object
          allOf: [{$ref: '#/components/schemas/CdMoraleCheck'}]
          nullable: true
        contact:
          description: Check morale for stands in contact, in the close combat step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdContact'}]
          nullable: true
        morale_effect:
          description: Say what a failed check does. Due after one, without `morale_failures`.
          type: object
          allOf: [{$ref: '#/components/schemas/CdReportEffect'}]
          nullable: true
        forced_back:
          description: Force stands back, in any step. Due after that effect of a failed check.
          type: object
          allOf: [{$ref: '#/components/schemas/CdForcedBack'}]
          nullable: true
        rally:
          description: Rally stands, in any step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdRally'}]
          nullable: true
        regroup:
          description: Make one stand of two that are destroyed, in any step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdRegroup'}]
          nullable: true
        end_battle:
          description: End the battle, in any step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdEndBattle'}]
          nullable: true
        end_step:
          description: End the step.
          type: object
          allOf: [{$ref: '#/components/schemas/CdEndStep'}]
          nullable: true
    CdBand:
      description: One range band of a weapon, from your own chart.
      type: object
      required: [range_inches, hit_number]
      additionalProperties: false
      properties:
        range_inches:
          description: How far the band reaches, in inches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        hit_number:
          description: The highest face of a ten-sided die that hits.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
    CdBattle:
      description: >-
        State: a Command Decision game. Store it as it is returned, and send it back unchanged.
      type: object
      required: [format, turn, step, dice_thrown, sides]
      additionalProperties: false
      properties:
        format:
          description: The version of this object's layout.
          type: integer
          format: int32
          minimum: 1
          maximum: 1
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
        latest_fire:
          description: 'Bookkeeping: the latest `fire` of this fire step.'
          type: object
          allOf: [{$ref: '#/components/schemas/CdLatestFire'}]
          nullable: true
        turn:
          description: The game turn.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: The step now being played.
          allOf: [{$ref: '#/components/schemas/CdStep'}]
        dice_thrown:
          description: Dice so far. A seed carries on from here.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000000
        sides:
          description: The two sides, in the order that they were sent.
          type: array
          items: {$ref: '#/components/schemas/CdSideState'}
          minItems: 2
          maxItems: 2
        winner:
          description: The side that has won.
          type: string
          maxLength: 200
          nullable: true
        drawn:
          description: The battle has ended with no winner.
          type: boolean
          default: false
          nullable: true
    CdBattleDice:
      description: >-
        Where a battle's ten-sided dice come from. Leave it empty, and the service rolls.
      type: object
      additionalProperties: false
      properties:
        rolls:
          description: Your own dice for these actions; 0 is 10. If they run out, you get `next_roll`.
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
            maximum: 10
          maxItems: 10000
          nullable: true
        seed:
          description: >-
            Makes the dice repeatable, after any `rolls`. Use a fresh seed for each battle or single question,
            and the same one to retry. A seed gives replay, not fairness. An empty one is no seed.
          type: string
          maxLength: 200
          nullable: true
    CdBeforeHit:
      description: >-
        What a stand was before it was hit in one phase. In that phase it still fires so.
      type: object
      required: [phase, status]
      additionalProperties: false
      properties:
        phase:
          description: The phase of the hit.
          allOf: [{$ref: '#/components/schemas/Phase'}]
        status:
          description: Its condition before it.
          allOf: [{$ref: '#/components/schemas/VehicleStatus'}]
    CdCloseCombatMoraleAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/CdCloseCombatMoraleResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdCloseCombatMoraleRequest:
      description: The units in a close combat.
      type: object
      required: [units]
      additionalProperties: false
      properties:
        units:
          description: The units of both sides.
          type: array
          items: {$ref: '#/components/schemas/CombatUnit'}
          maxItems: 20
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/CdDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    CdCloseCombatMoraleResult:
      description: How the checks went.
      type: object
      required: [checks, stands_failed]
      properties:
        checks:
          description: A check for each stand in contact, in the order sent.
          type: array
          items: {$ref: '#/components/schemas/StandCheck'}
          maxItems: 1000
        stands_failed:
          description: How many failed.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
    CdContact:
      description: Stands of either side are in contact with the enemy, and each checks morale.
      type: object
      required: [stands]
      additionalProperties: false
      properties:
        stands:
          description: The stands, in the order that they check.
          type: array
          items: {$ref: '#/components/schemas/CdStandInContact'}
          minItems: 1
          maxItems: 500
    CdDamageOutcomeAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdDamageOutcomeResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdDamageOutcomeRequest:
      description: A vehicle, and the hits that it has just taken.
      type: object
      required: [vehicle, hits]
      additionalProperties: false
      properties:
        vehicle:
          description: The vehicle, as it was last returned. At first, just its `crew_quality`.
          allOf: [{$ref: '#/components/schemas/Vehicle'}]
        hits:
          description: The new hits, in any order. Leave out any that your table says did no harm.
          type: array
          items: {$ref: '#/components/schemas/Hit'}
          maxItems: 500
        printed_movement:
          description: Its undamaged movement, even once it is damaged.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        printed_rate_of_fire:
          description: Its undamaged rate of fire, even once it is damaged.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdDamageOutcomeResult:
      description: >-
        The vehicle afterwards. Movement and fire are given where their printed values were.
      type: object
      required: [status, vehicle]
      properties:
        status:
          description: Its condition.
          allOf: [{$ref: '#/components/schemas/VehicleStatus'}]
        vehicle:
          description: The vehicle as it is now. Store it.
          allOf: [{$ref: '#/components/schemas/Vehicle'}]
        movement:
          description: How far it can move now.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        rate_of_fire:
          description: Its rate of fire now.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        fire_phases:
          description: The phases it can fire in.
          type: array
          items: {$ref: '#/components/schemas/Phase'}
          maxItems: 500
    CdDice:
      description: Where the ten-sided dice come from. Leave it empty, and the service rolls.
      type: object
      additionalProperties: false
      properties:
        rolls:
          description: >-
            Your own dice, in order; 0 is read as 10. If they run out, with no seed, the answer has `next_roll`.
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
            maximum: 10
          maxItems: 2000
          nullable: true
        seed:
          description: >-
            Makes the dice repeatable, after any `rolls`. Use a fresh seed for each battle or single question,
            and the same one to retry. A seed gives replay, not fairness. An empty one is no seed.
          type: string
          maxLength: 200
          nullable: true
    CdEndBattle:
      description: >-
        End the battle: by a concession, the time limit or the scenario's own victory conditions.
      type: object
      additionalProperties: false
      properties:
        winner:
          description: The side that has won. Without it, a draw.
          type: string
          maxLength: 200
          x-names: side
          nullable: true
    CdEndStep:
      description: End the step now being played, for both sides.
      type: object
      required: [step]
      additionalProperties: false
      properties:
        step:
          description: The step now being played.
          allOf: [{$ref: '#/components/schemas/CdStep'}]
    CdFire:
      description: >-
        A unit fires. With a `target`, Umpire throws to hit. Without one, report each `hit`.
      type: object
      required: [unit, phase, mode, target_visible, range_inches]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        phase:
          description: The fire phase now being played.
          allOf: [{$ref: '#/components/schemas/Phase'}]
        mode:
          description: How they fire.
          allOf: [{$ref: '#/components/schemas/FireMode'}]
        target_visible:
          description: They can see their target.
          type: boolean
        range_inches:
          description: How far away the target is, in inches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        stands:
          description: Who fires. If absent, each that may.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
        target_type:
          description: Whether the target has armor. If absent, the stands of any `target` decide.
          type: string
          allOf: [{$ref: '#/components/schemas/TargetType'}]
          nullable: true
        target:
          description: The enemy unit, if Umpire is to throw the hits.
          type: string
          maxLength: 200
          x-names: target
          nullable: true
        source:
          description: The kind of fire. A `target` needs it.
          type: string
          allOf: [{$ref: '#/components/schemas/FireSource'}]
          nullable: true
        target_stands:
          description: The stands that hits are dealt round, in order. If absent, all that are left.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          x-in-order: true
          nullable: true
        hit_number:
          description: >-
            The highest face that hits, for every stand. If absent, each weapon's bands give it.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
          nullable: true
        hit_modifier:
          description: 'For cover and the like, from your own chart: -2 makes a hit number of 6 a 4.'
          type: integer
          format: int32
          default: 0
          minimum: -100
          maximum: 100
          nullable: true
        passengers:
          description: Where those fired at are, if they are passengers.
          type: string
          allOf: [{$ref: '#/components/schemas/PassengerPosition'}]
          nullable: true
    CdFireEligibilityAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdFireEligibilityResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdFireEligibilityRequest:
      description: A shot that a player wants to take.
      type: object
      required: [turn, phase, weapon, mode, printed_rate_of_fire, target_visible, range_inches]
      additionalProperties: false
      properties:
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        phase:
          description: The fire phase now being played.
          allOf: [{$ref: '#/components/schemas/Phase'}]
        weapon:
          description: What kind of weapon it is.
          allOf: [{$ref: '#/components/schemas/Weapon'}]
        mode:
          description: How it fires.
          allOf: [{$ref: '#/components/schemas/FireMode'}]
        printed_rate_of_fire:
          description: Its undamaged rate of fire, even once it is damaged.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        target_visible:
          description: The weapon can see its target.
          type: boolean
        range_inches:
          description: How far away the target is, in inches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        target_type:
          description: Whether the target has armor. It changes only the trace.
          type: string
          allOf: [{$ref: '#/components/schemas/TargetType'}]
          nullable: true
        vehicle:
          description: The armored vehicle that carries it, as it was before any hits in this phase.
          type: object
          allOf: [{$ref: '#/components/schemas/Vehicle'}]
          nullable: true
        ammunition:
          description: Ammunition left, as last returned, if you count it.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
          nullable: true
        fired:
          description: When it has fired, as last returned. If absent, it has not in this turn.
          type: object
          allOf: [{$ref: '#/components/schemas/Fired'}]
          nullable: true
        bands:
          description: Its range bands, in any order. Without them, its reach is not checked.
          type: array
          items: {$ref: '#/components/schemas/RangeBand'}
          maxItems: 10
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdFireEligibilityResult:
      description: Whether it may fire, and its state once it has.
      type: object
      required: [may_fire, reasons, rate_of_fire, later_phases, ammunition_spent, fired]
      properties:
        may_fire:
          description: Whether the rules allow the shot.
          type: boolean
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        rate_of_fire:
          description: Its ten-sided dice to hit, after damage, whether it may fire or not.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        hit_number:
          description: >-
            The highest face that hits, by the nearest of its `bands` that reaches the target.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        later_phases:
          description: >-
            Later phases that would allow the same shot. Our ruling on their order is opportunity, close,
            general.
          type: array
          items: {$ref: '#/components/schemas/Phase'}
          maxItems: 500
        ammunition_spent:
          description: What the shot cost; 0 if refused.
          type: integer
          format: int32
          minimum: 0
          maximum: 1
        ammunition:
          description: Ammunition left, if it was sent.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
        fired:
          description: When it has fired in this turn. Store it.
          allOf: [{$ref: '#/components/schemas/Fired'}]
    CdForcedBack:
      description: A unit, or some of it, has a forced-back result.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stand:
          description: The one stand, if it is not the whole unit.
          type: string
          maxLength: 205
          x-names: team
          nullable: true
        surrounded:
          description: Those of them with nowhere to fall back to.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
        in_open:
          description: The surrounded stands are in the open, not in cover.
          type: boolean
          default: true
          nullable: true
        entrenched:
          description: Those of them that are entrenched, with no cover to fall back to.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
        stands:
          description: Who is forced back, if it is several stands but not the whole unit.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    CdForcedBackAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdForcedBackResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdForcedBackRequest:
      description: A stand that has a forced-back result.
      type: object
      required: [turn, surrounded]
      additionalProperties: false
      properties:
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        surrounded:
          description: It has nowhere to fall back to.
          type: boolean
        in_open:
          description: It is in the open, not in cover.
          type: boolean
          default: true
          nullable: true
        pinned_through_turn:
          description: The last turn of its pin, as last returned.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        entrenched:
          description: It is entrenched, with no cover to fall back to.
          type: boolean
          default: false
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdForcedBackResult:
      description: What the stand does.
      type: object
      required: [outcome]
      properties:
        outcome:
          description: Whether it falls back.
          allOf: [{$ref: '#/components/schemas/ForcedBackOutcome'}]
        pinned_through_turn:
          description: The last turn of its pin. Store it. Absent when it is not pinned.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
    CdGroup:
      description: Stands of one unit that are alike, and their printed ratings.
      type: object
      required: [name]
      additionalProperties: false
      properties:
        name:
          description: 'What they are called. "T-26" gives the ids "T-26 #1" and so on.'
          type: string
          maxLength: 200
        count:
          description: How many there are.
          type: integer
          format: int32
          default: 1
          minimum: 1
          maximum: 100
          nullable: true
        crew_quality:
          description: How good the crew is. Having one makes a stand an AFV.
          type: string
          allOf: [{$ref: '#/components/schemas/CrewQuality'}]
          nullable: true
        movement:
          description: Its undamaged movement.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        weapon:
          description: What it fires, if anything.
          type: object
          allOf: [{$ref: '#/components/schemas/CdWeapon'}]
          nullable: true
        hits_to_eliminate:
          description: The hits that destroy a stand, for Umpire to keep count. Not for an AFV.
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          nullable: true
    CdHit:
      description: One stand of a unit has been hit.
      type: object
      required: [unit, stand, source, result]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stand:
          description: The stand that was hit.
          type: string
          maxLength: 205
          x-names: team
        source:
          description: The kind of fire. If the report is due, its option's `source`.
          allOf: [{$ref: '#/components/schemas/FireSource'}]
        result:
          description: What your table gave. Only an AFV takes damage.
          allOf: [{$ref: '#/components/schemas/CdReportedResult'}]
        phase:
          description: In the fire step, the phase of the hit. If absent, that of the latest `fire`.
          type: string
          allOf: [{$ref: '#/components/schemas/Phase'}]
          nullable: true
    CdHouseRules:
      description: >-
        A club's own Command Decision rules. Store them once, and send them with any call.
      type: object
      additionalProperties: false
      properties:
        damage_rule:
          description: How damage adds up. The default is `crew_quality`.
          type: string
          allOf: [{$ref: '#/components/schemas/DamageRule'}]
          nullable: true
        damage_table:
          description: Your own rows of the damage table.
          type: object
          allOf: [{$ref: '#/components/schemas/DamageTable'}]
          nullable: true
        morale_failures:
          description: The effect of failing by 1, by 2, and so on. The last covers all worse failures.
          type: array
          items: {$ref: '#/components/schemas/MoraleEffect'}
          minItems: 1
          maxItems: 500
          nullable: true
    CdLatestFire:
      description: The latest `fire` of this step, to which reported hits belong.
      type: object
      required: [phase]
      additionalProperties: false
      properties:
        phase:
          description: Its phase.
          allOf: [{$ref: '#/components/schemas/Phase'}]
        source:
          description: Its kind of fire, if it had a target.
          type: string
          allOf: [{$ref: '#/components/schemas/FireSource'}]
          nullable: true
    CdMoraleCheck:
      description: A unit that has had a stand hit or destroyed checks its morale.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        other_modifier:
          description: >-
            Added to its morale: -1 makes an 8 a 7. Leave out hits and losses, which are counted.
          type: integer
          format: int32
          default: 0
          minimum: -100
          maximum: 100
          nullable: true
    CdMoraleCheckAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/CdMoraleCheckResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdMoraleCheckRequest:
      description: A unit that has to check its morale.
      type: object
      required: [morale, stands]
      additionalProperties: false
      properties:
        morale:
          description: The unit's printed morale. Higher is better.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        stands:
          description: Its stands. Those that suffered nothing may be left out.
          type: array
          items: {$ref: '#/components/schemas/Stand'}
          maxItems: 500
        other_modifier:
          description: >-
            Added to its morale: -1 makes an 8 a 7. Leave out hits and losses, which are counted.
          type: integer
          format: int32
          default: 0
          minimum: -100
          maximum: 100
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/CdDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    CdMoraleCheckResult:
      description: How the check went.
      type: object
      required: [outcome, modifier, modified_morale, failed_by, owed]
      properties:
        outcome:
          description: How the check went.
          allOf: [{$ref: '#/components/schemas/CheckOutcome'}]
        modifier:
          description: The modifier for its losses, plus `other_modifier`.
          type: integer
          format: int32
          minimum: -1100
          maximum: 120
        modified_morale:
          description: The highest roll that passes.
          type: integer
          format: int32
          minimum: -1100
          maximum: 120
        failed_by:
          description: How far over it the roll was; 0 on a pass.
          type: integer
          format: int32
          minimum: 0
          maximum: 1110
        effect:
          description: What the failure does, under the house rule `morale_failures`.
          allOf: [{$ref: '#/components/schemas/MoraleEffect'}]
        owed:
          description: Hits or losses call for this check. If none do, only your rulebook can.
          type: boolean
    CdMoraleState:
      description: A mark that a failed check leaves, until the stand rallies.
      type: string
      enum: [shaken, demoralized]
    CdMortarBarrageAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdMortarBarrageResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdMortarBarrageRequest:
      description: Where the mortars fired, and who moved through it.
      type: object
      required: [same_spot_as_last_turn, stands]
      additionalProperties: false
      properties:
        same_spot_as_last_turn:
          description: The mortars fire at last turn's spot again.
          type: boolean
        stands:
          description: The stands near the spot, friend and foe.
          type: array
          items: {$ref: '#/components/schemas/PassingStand'}
          maxItems: 500
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdMortarBarrageResult:
      description: Who is caught.
      type: object
      required: [must_check]
      properties:
        must_check:
          description: The stands that check for casualties.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 500
    CdOwed:
      description: The action that a failed morale check still calls for.
      type: string
      enum: [morale_effect, forced_back]
    CdPassengerModifierAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdPassengerModifierResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdPassengerModifierRequest:
      description: Passengers under fire.
      type: object
      required: [fire, position]
      additionalProperties: false
      properties:
        fire:
          description: What is fired at them.
          allOf: [{$ref: '#/components/schemas/IncomingFire'}]
        position:
          description: Where they are.
          allOf: [{$ref: '#/components/schemas/PassengerPosition'}]
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdPassengerModifierResult:
      description: Their protection.
      type: object
      required: [modifier]
      properties:
        modifier:
          description: The modifier to fire against them.
          type: integer
          format: int32
          minimum: -3
          maximum: 0
    CdPin:
      description: Stands of a unit pin themselves, or are pinned.
      type: object
      required: [unit, cause]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        cause:
          description: What pins them.
          allOf: [{$ref: '#/components/schemas/PinCause'}]
        stands:
          description: Who is pinned. If absent, all of them.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    CdPinStatusAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/CdPinStatusResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdPinStatusRequest:
      description: A unit's pins, old and new.
      type: object
      required: [turn, new_pins]
      additionalProperties: false
      properties:
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        new_pins:
          description: What has just pinned it, if anything.
          type: array
          items: {$ref: '#/components/schemas/PinCause'}
          maxItems: 500
        pinned_through_turn:
          description: The last turn of its pin, as last returned.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdPinStatusResult:
      description: Whether it is pinned, and until when.
      type: object
      required: [pinned]
      properties:
        pinned:
          description: Whether it is pinned now.
          type: boolean
        pinned_through_turn:
          description: The last turn of its pin. Store it. Absent when it is not pinned.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
    CdPlayAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/CdPlayResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdPlayRequest:
      description: A battle, and what the players do next.
      type: object
      required: [battle, actions]
      additionalProperties: false
      properties:
        battle:
          description: The battle, as it was last returned.
          allOf: [{$ref: '#/components/schemas/CdBattle'}]
        actions:
          description: >-
            Played in order, up to the first that is forbidden. With none, you get the options.
          type: array
          items: {$ref: '#/components/schemas/CdAction'}
          maxItems: 500
        dice:
          description: Your own dice, or the battle's seed.
          type: object
          allOf: [{$ref: '#/components/schemas/CdBattleDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
        include_barred:
          description: Also say why each unit is not offered a kind of action that this step has.
          type: boolean
          default: false
          nullable: true
        include_options:
          description: Give the next `options`. A client that never reads them is quicker without.
          type: boolean
          default: true
          nullable: true
    CdPlayResult:
      description: The battle afterwards, what changed, and what may be done next.
      type: object
      required: [battle, applied, reasons, events, options]
      properties:
        battle:
          description: The battle after the actions that were played. Store it.
          allOf: [{$ref: '#/components/schemas/CdBattle'}]
        applied:
          description: How many actions were played.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        events:
          description: What changed, in order.
          type: array
          items: {$ref: '#/components/schemas/BattleEvent'}
          maxItems: 100000
        options:
          description: What may be done now. Empty if `include_options` is false.
          type: array
          items: {$ref: '#/components/schemas/BattleOption'}
          maxItems: 10000
        barred:
          description: >-
            Present with `include_barred`: what each unit is not offered in this step, and why.
          type: array
          items: {$ref: '#/components/schemas/Barred'}
          maxItems: 10000
    CdRally:
      description: Shaken or demoralized stands have rallied, by your own rulebook.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stands:
          description: Who rallies. If absent, each that can.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    CdRegroup:
      description: Of two destroyed stands that are not AFVs, one returns to play.
      type: object
      required: [unit, stands]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stands:
          description: Two stands. The first returns, and the second is gone for good.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 2
          maxItems: 2
          x-names: team
          x-in-order: true
    CdReportEffect:
      description: >-
        The effect of a failed check, which is due unless the house rules have `morale_failures`.
      type: object
      required: [unit, effect]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stand:
          description: The one stand, if it is not the whole unit.
          type: string
          maxLength: 205
          x-names: team
          nullable: true
        effect:
          description: What your rulebook gives for that failure.
          allOf: [{$ref: '#/components/schemas/CdReportedEffect'}]
    CdReportedEffect:
      description: What your own rulebook gave for a failed check.
      type: string
      enum: [none, pinned, forced_back, shaken, demoralized]
    CdReportedResult:
      description: >-
        What your own combat table gave. A plain `hit` counts for morale, and in `hits_taken`.
      type: string
      enum: [hit, damaged, disabled, destroyed]
    CdSide:
      description: One player's force.
      type: object
      required: [id, units]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        units:
          description: Its units.
          type: array
          items: {$ref: '#/components/schemas/CdUnit'}
          minItems: 1
          maxItems: 50
    CdSideState:
      description: One player's force, as the battle has left it.
      type: object
      required: [id, units]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        units:
          description: Its units.
          type: array
          items: {$ref: '#/components/schemas/CdUnitState'}
          minItems: 1
          maxItems: 50
    CdStandInContact:
      description: A stand that touches an enemy stand.
      type: object
      required: [unit, stand]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        stand:
          description: The stand's id.
          type: string
          maxLength: 205
          x-names: team
        other_modifier:
          description: >-
            Added to its morale: -1 makes an 8 a 7. Leave out hits and losses, which are counted.
          type: integer
          format: int32
          default: 0
          minimum: -100
          maximum: 100
          nullable: true
    CdStandState:
      description: One stand, as the battle has left it.
      type: object
      required: [id, status]
      additionalProperties: false
      properties:
        id:
          description: Its group's name, and its number.
          type: string
          maxLength: 205
        status:
          description: Its condition. Only an AFV is damaged or disabled.
          allOf: [{$ref: '#/components/schemas/VehicleStatus'}]
        movement:
          description: How far it can move now.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        rate_of_fire:
          description: Its rate of fire now.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          nullable: true
        ammunition:
          description: Ammunition left, if counted.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
          nullable: true
        pinned_through_turn:
          description: The last turn of its pin. Absent when it is not pinned.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        morale_state:
          description: Absent while it is steady.
          type: string
          allOf: [{$ref: '#/components/schemas/CdMoraleState'}]
          nullable: true
        damaged_results:
          description: Damaged results so far, with effect or not.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 1000
          nullable: true
        fired:
          description: 'Bookkeeping: when it fired in this turn.'
          type: array
          items: {$ref: '#/components/schemas/Phase'}
          maxItems: 3
          nullable: true
        hits:
          description: 'Bookkeeping: the hits that count for this turn''s morale.'
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
        close_combat_hits:
          description: 'Bookkeeping: those that count next turn too.'
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
        in_contact:
          description: 'Bookkeeping: it has checked for this close combat.'
          type: boolean
          default: false
          nullable: true
        owes:
          description: 'Bookkeeping: what its failed check still calls for.'
          type: string
          allOf: [{$ref: '#/components/schemas/CdOwed'}]
          nullable: true
        hits_taken:
          description: Its hits so far, if its group has `hits_to_eliminate`.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
        hits_to_report:
          description: Thrown hits on this AFV whose `hit` report is due.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 10000
          nullable: true
        gone_for_good:
          description: It was given up in a `regroup`.
          type: boolean
          default: false
          nullable: true
        before_hits:
          description: 'Bookkeeping: what it was before this fire step''s hits.'
          type: array
          items: {$ref: '#/components/schemas/CdBeforeHit'}
          maxItems: 3
          nullable: true
    CdStartBattleAnswer:
      description: A new battle, with its first options.
      type: object
      required: [result, trace]
      properties:
        result:
          description: The battle as it begins.
          allOf: [{$ref: '#/components/schemas/CdPlayResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    CdStartBattleRequest:
      description: The forces of a new battle.
      type: object
      required: [sides]
      additionalProperties: false
      properties:
        sides:
          description: The two sides. They act together.
          type: array
          items: {$ref: '#/components/schemas/CdSide'}
          minItems: 2
          maxItems: 2
        house_rules:
          description: Your club's own rules, which the battle keeps.
          type: object
          allOf: [{$ref: '#/components/schemas/CdHouseRules'}]
          nullable: true
    CdStep:
      description: The steps of a turn, in order. Both sides act in each.
      type: string
      enum: [fire, morale, close_combat]
    CdUnit:
      description: Stands that check morale together.
      type: object
      required: [id, morale, stands]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        morale:
          description: The unit's printed morale. Higher is better.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        stands:
          description: Its stands, in groups that are alike.
          type: array
          items: {$ref: '#/components/schemas/CdGroup'}
          minItems: 1
          maxItems: 100
    CdUnitState:
      description: One unit, as the battle has left it.
      type: object
      required: [id, morale, groups, stands]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        morale:
          description: The unit's printed morale. Higher is better.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        groups:
          description: The printed ratings of its stands.
          type: array
          items: {$ref: '#/components/schemas/CdGroup'}
          minItems: 1
          maxItems: 100
        stands:
          description: Every stand of its groups, in their order.
          type: array
          items: {$ref: '#/components/schemas/CdStandState'}
          minItems: 1
          maxItems: 100
        carries_losses:
          description: 'Bookkeeping: some of its hits are last turn''s.'
          type: boolean
          default: false
          nullable: true
        checked:
          description: 'Bookkeeping: it has checked morale in this turn.'
          type: boolean
          default: false
          nullable: true
        owes:
          description: 'Bookkeeping: what its failed check still calls for.'
          type: string
          allOf: [{$ref: '#/components/schemas/CdOwed'}]
          nullable: true
    CdWeapon:
      description: What a stand fires.
      type: object
      required: [type, rate_of_fire]
      additionalProperties: false
      properties:
        type:
          description: What kind of weapon it is.
          allOf: [{$ref: '#/components/schemas/Weapon'}]
        rate_of_fire:
          description: Its undamaged rate of fire.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        ammunition:
          description: What each stand starts with, if you count it.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
          nullable: true
        bands:
          description: Its range bands, nearest first. With them, Umpire can throw its hits.
          type: array
          items: {$ref: '#/components/schemas/CdBand'}
          maxItems: 10
          nullable: true
    Chance:
      description: The chance, before any die is thrown, that one field has one value.
      type: object
      required: [field, value, fraction, probability]
      properties:
        field:
          description: What is counted or decided.
          type: string
          maxLength: 100
        value:
          description: A value that it can have, as a string.
          type: string
          maxLength: 100
        fraction:
          description: The exact chance in lowest terms, such as `1/2` or `1/1`.
          type: string
          maxLength: 4000
        probability:
          description: The fraction as a number; 1.0 only if it is certain.
          type: number
          format: double
          minimum: 0.0
          maximum: 1.0
        at_least:
          description: For a count, the chance of this value or more.
          type: number
          format: double
          minimum: 0.0
          maximum: 1.0
    ChangeKind:
      description: What happened to some teams. `destroyed` and `bailed_out` befall fighting teams.
      type: string
      enum: [destroyed, bailed_out, remounted, destroyed_while_bailed_out]
    CheckOutcome:
      description: How a morale check went.
      type: string
      enum: [passed, failed]
    CombatStand:
      description: One stand of a unit in close combat, and what it has suffered in this turn.
      type: object
      required: [id, in_contact]
      additionalProperties: false
      properties:
        id:
          description: Your name for the stand.
          type: string
          maxLength: 200
        hits:
          description: Its hits in this turn and in last turn's close combat, even harmless ones.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
        eliminated:
          description: It was destroyed in that time. A stand that was lost earlier no longer counts.
          type: boolean
          default: false
          nullable: true
        in_contact:
          description: It is in contact with an enemy stand.
          type: boolean
    CombatUnit:
      description: One unit in a close combat, of either side.
      type: object
      required: [id, morale, stands]
      additionalProperties: false
      properties:
        id:
          description: Your name for the unit.
          type: string
          maxLength: 200
        morale:
          description: The unit's printed morale. Higher is better.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        stands:
          description: Its stands.
          type: array
          items: {$ref: '#/components/schemas/CombatStand'}
          maxItems: 50
        other_modifier:
          description: >-
            Added to its morale: -1 makes an 8 a 7. Leave out hits and losses, which are counted.
          type: integer
          format: int32
          default: 0
          minimum: -100
          maximum: 100
          nullable: true
    Company:
      description: >-
        State: one Soviet company. Store it as it is returned, and send it back unchanged.
      type: object
      required: [id, type, status, teams]
      additionalProperties: false
      properties:
        id:
          description: Your name for the company.
          type: string
          maxLength: 200
        type:
          description: What kind of company it is.
          allOf: [{$ref: '#/components/schemas/CompanyType'}]
        status:
          description: Where it is.
          allOf: [{$ref: '#/components/schemas/CompanyStatus'}]
        teams:
          description: The company's own teams.
          allOf: [{$ref: '#/components/schemas/Strength'}]
        attachments:
          description: Teams attached from elsewhere.
          type: object
          allOf: [{$ref: '#/components/schemas/Strength'}]
          nullable: true
        waves_lost:
          description: Earlier waves, lost and replaced.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 1000
          nullable: true
        wave_roll_turn:
          description: The turn whose starting step its wave roll waits for.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        arrival_turn:
          description: The turn in which its latest wave deployed, or is due to.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        role:
          description: What it is, if not a platoon.
          type: string
          allOf: [{$ref: '#/components/schemas/UnitRole'}]
          nullable: true
    CompanyStatus:
      description: >-
        Where a company is. A `destroyed` one may yet be replaced, and is then `awaiting_wave`.
      type: string
      enum: [on_table, in_reserve, destroyed, awaiting_wave, permanently_destroyed]
    CompanyType:
      description: >-
        The kind of company. Strelkovaya, and light tanks with T-26s or BTs, attack in waves.
      type: string
      enum: [strelkovaya, light_tankovaya_t26, light_tankovaya_bt, light_tankovaya_other, tankovaya, motostrelkovaya,
        machine_gun, other]
    Condition:
      description: How one team is. Only the crew of an armored vehicle bails out.
      type: string
      enum: [fighting, bailed_out, destroyed]
    CountMean:
      description: What a count comes to on average.
      type: object
      required: [field, fraction, mean]
      properties:
        field:
          description: What is counted or decided.
          type: string
          maxLength: 100
        fraction:
          description: The exact mean in lowest terms, such as `5/2` or `0/1`.
          type: string
          maxLength: 4000
        mean:
          description: The fraction as a number.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
    CrewQuality:
      description: How good the crew is. Better crews shrug off more damage.
      type: string
      enum: [green, trained, experienced, veteran, elite]
    DamageCell:
      description: What one more damaged result does.
      type: string
      enum: [no_effect, damaged, disabled]
    DamageRule:
      description: >-
        How damaged results add up: by the newsletter's table, or two to disable any crew.
      type: string
      enum: [crew_quality, standard]
    DamageTable:
      description: >-
        Your own rows: the effect of the first damaged result, the second, and so on.


        A row replaces that crew's row under either damage rule. Past its end, a vehicle is disabled.
      type: object
      additionalProperties: false
      properties:
        green:
          description: The row for green crews.
          type: array
          items: {$ref: '#/components/schemas/DamageCell'}
          minItems: 1
          maxItems: 500
          nullable: true
        trained:
          description: The row for trained crews.
          type: array
          items: {$ref: '#/components/schemas/DamageCell'}
          minItems: 1
          maxItems: 500
          nullable: true
        experienced:
          description: The row for experienced crews.
          type: array
          items: {$ref: '#/components/schemas/DamageCell'}
          minItems: 1
          maxItems: 500
          nullable: true
        veteran:
          description: The row for veteran crews.
          type: array
          items: {$ref: '#/components/schemas/DamageCell'}
          minItems: 1
          maxItems: 500
          nullable: true
        elite:
          description: The row for elite crews.
          type: array
          items: {$ref: '#/components/schemas/DamageCell'}
          minItems: 1
          maxItems: 500
          nullable: true
    DistanceUnit:
      description: The scale on the tape. The rules print both, and 6 in is 15 cm, not 15.24.
      type: string
      enum: [inches, cm]
    EnemyTeam:
      description: One enemy team, as seen from the form-up point.
      type: object
      required: [distance, form_up_point]
      additionalProperties: false
      properties:
        distance:
          description: How far it is from the form-up point.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        form_up_point:
          description: How well it can see the form-up point.
          allOf: [{$ref: '#/components/schemas/FormUpVisibility'}]
    Entry:
      description: Where a side's reserves come on.
      type: object
      required: [side, line]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
          x-names: side
        line:
          description: A line on the table, usually along its edge. Units gather round its middle.
          type: array
          items: {$ref: '#/components/schemas/Point'}
          minItems: 2
          maxItems: 200
    Fault:
      description: One thing that is wrong with a request.
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          description: Where it is, as a JSON pointer such as `/teams/2/moved`.
          type: string
          maxLength: 1000
        detail:
          description: What is wrong, and how to put it right.
          type: string
          maxLength: 2000
    FieldChoices:
      description: The teams or stands that one field of an action may name.
      type: object
      required: [field, ids]
      properties:
        field:
          description: The name of the field.
          type: string
          maxLength: 100
        ids:
          description: Those that it may name. There may be none.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        usual:
          description: Those that it names if it is left out. Absent if none.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
    FireMode:
      description: Whether the crew aims at the target, or someone else calls the fire in.
      type: string
      enum: [direct, indirect]
    FireSource:
      description: The kind of fire that scored a hit.
      type: string
      enum: [small_arms, high_explosive, anti_tank]
    Fired:
      description: >-
        State: when a weapon has fired. Store it as it is returned, and send it back unchanged.
      type: object
      required: [turn, phases]
      additionalProperties: false
      properties:
        turn:
          description: The turn that this record is about.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        phases:
          description: The phases of that turn in which it fired.
          type: array
          items: {$ref: '#/components/schemas/Phase'}
          maxItems: 500
    ForcedBackOutcome:
      description: What a stand that is forced back does.
      type: string
      enum: [falls_back, stays_pinned]
    FormUpPoint:
      description: Where a unit's next wave comes on.
      type: object
      required: [x, y, unit]
      additionalProperties: false
      properties:
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
    FormUpVisibility:
      description: How well an enemy team can see the form-up point.
      type: string
      enum: [hidden, concealed, in_view]
    FowAction:
      description: One thing that a player does. It has exactly one member, named for its kind.
      type: object
      additionalProperties: false
      properties:
        wave_roll:
          description: Roll for a new wave.
          type: object
          allOf: [{$ref: '#/components/schemas/FowWaveRoll'}]
          nullable: true
        company_morale:
          description: Check a side's morale.
          type: object
          allOf: [{$ref: '#/components/schemas/FowCompanyMorale'}]
          nullable: true
        rally:
          description: Rally.
          type: object
          allOf: [{$ref: '#/components/schemas/FowRally'}]
          nullable: true
        remount:
          description: Remount.
          type: object
          allOf: [{$ref: '#/components/schemas/FowRemount'}]
          nullable: true
        free:
          description: Free vehicles.
          type: object
          allOf: [{$ref: '#/components/schemas/FowFree'}]
          nullable: true
        reserves_roll:
          description: Roll for reserves.
          type: object
          allOf: [{$ref: '#/components/schemas/FowReservesRoll'}]
          nullable: true
        deploy_wave:
          description: Deploy a new wave.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDeployWave'}]
          nullable: true
        platoon_morale:
          description: Check a unit's morale.
          type: object
          allOf: [{$ref: '#/components/schemas/FowPlatoonMorale'}]
          nullable: true
        claim_objective:
          description: Claim an objective.
          type: object
          allOf: [{$ref: '#/components/schemas/FowClaimObjective'}]
          nullable: true
        arrive:
          description: Arrive from reserve.
          type: object
          allOf: [{$ref: '#/components/schemas/FowArrive'}]
          nullable: true
        move:
          description: Move.
          type: object
          allOf: [{$ref: '#/components/schemas/FowMove'}]
          nullable: true
        dig_in:
          description: Dig in.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDigIn'}]
          nullable: true
        give_up:
          description: Give a unit up.
          type: object
          allOf: [{$ref: '#/components/schemas/FowGiveUp'}]
          nullable: true
        shoot:
          description: Shoot.
          type: object
          allOf: [{$ref: '#/components/schemas/FowShoot'}]
          nullable: true
        bombard:
          description: Bombard.
          type: object
          allOf: [{$ref: '#/components/schemas/FowBombard'}]
          nullable: true
        assault:
          description: Charge.
          type: object
          allOf: [{$ref: '#/components/schemas/FowAssault'}]
          nullable: true
        stormtrooper:
          description: Try a Stormtrooper move.
          type: object
          allOf: [{$ref: '#/components/schemas/FowStormtrooper'}]
          nullable: true
        defensive_fire:
          description: Fire at a charge.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDefensiveFire'}]
          nullable: true
        fight:
          description: Fight.
          type: object
          allOf: [{$ref: '#/components/schemas/FowFight'}]
          nullable: true
        counterattack:
          description: Test to fight back.
          type: object
          allOf: [{$ref: '#/components/schemas/FowCounterattack'}]
          nullable: true
        consolidate:
          description: Win, with no enemy in reach.
          type: object
          allOf: [{$ref: '#/components/schemas/FowConsolidate'}]
          nullable: true
        break_off:
          description: Break off.
          type: object
          allOf: [{$ref: '#/components/schemas/FowBreakOff'}]
          nullable: true
        record:
          description: Record an outcome.
          type: object
          allOf: [{$ref: '#/components/schemas/FowRecord'}]
          nullable: true
        lose_commander:
          description: Lose a commander.
          type: object
          allOf: [{$ref: '#/components/schemas/FowLoseCommander'}]
          nullable: true
        end_battle:
          description: End the battle.
          type: object
          allOf: [{$ref: '#/components/schemas/FowEndBattle'}]
          nullable: true
        end_step:
          description: End the step.
          type: object
          allOf: [{$ref: '#/components/schemas/FowEndStep'}]
          nullable: true
        commander_roll:
          description: Roll for a commander who has just been lost.
          type: object
          allOf: [{$ref: '#/components/schemas/FowCommanderRoll'}]
          nullable: true
        mount:
          description: Mount vehicles.
          type: object
          allOf: [{$ref: '#/components/schemas/FowMount'}]
          nullable: true
        dismount:
          description: Dismount.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDismount'}]
          nullable: true
        send_to_rear:
          description: Send empty transports away.
          type: object
          allOf: [{$ref: '#/components/schemas/FowSendToRear'}]
          nullable: true
    FowArc:
      description: A weapon shoots `all` round, as from a turret, or only to its team's `front`.
      type: string
      enum: [all, front]
    FowArrive:
      description: >-
        Bring a unit on from reserve: once a roll lets it, or else when your mission says.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
    FowAssault:
      description: Charge an enemy unit. Until the assault ends, only its own actions are offered.
      type: object
      required: [unit, target]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        target:
          description: The unit that is charged.
          type: string
          maxLength: 200
          x-names: target
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
        rough:
          description: The vehicles that risk bogging down as they charge.
          type: array
          items: {$ref: '#/components/schemas/FowRoughCharge'}
          maxItems: 100
          nullable: true
        commander_joined:
          description: The side's commander has joined the unit.
          type: boolean
          default: false
          nullable: true
    FowAssaultState:
      description: An assault in progress.
      type: object
      required: [attacker, defender, stage, acting, chargers]
      additionalProperties: false
      properties:
        attacker:
          description: The unit that charged.
          type: string
          maxLength: 200
        defender:
          description: The unit that it charged.
          type: string
          maxLength: 200
        stage:
          description: How far it has got.
          allOf: [{$ref: '#/components/schemas/FowStage'}]
        acting:
          description: The one of them that is to fight, test or break off.
          type: string
          maxLength: 200
        chargers:
          description: The attacker's teams that have taken part.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
        hits:
          description: The hits of defensive fire so far, or of the last fight.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 1000000
          nullable: true
        hits_to_fall_back:
          description: The hits of defensive fire that throw it back. Absent if hits cannot.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        fired:
          description: The units that have fired at the charge.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 50
          nullable: true
    FowBattle:
      description: 'State: a whole game. Store it as it is returned, and send it back unchanged.'
      type: object
      required: [format, distance_unit, side, turn, step, dice_thrown, sides]
      additionalProperties: false
      properties:
        format:
          description: The version of this object's layout.
          type: integer
          format: int32
          minimum: 1
          maximum: 1
        distance_unit:
          description: The unit of every distance in it and its actions.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        side:
          description: The side whose turn it is.
          type: string
          maxLength: 200
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        assault:
          description: The assault, while one lasts.
          type: object
          allOf: [{$ref: '#/components/schemas/FowAssaultState'}]
          nullable: true
        turn:
          description: The game turn.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: The step now being played.
          allOf: [{$ref: '#/components/schemas/FowStep'}]
        dice_thrown:
          description: Dice so far. A seed carries on from here.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000000
        sides:
          description: The two sides, in the order that they were sent.
          type: array
          items: {$ref: '#/components/schemas/FowSideState'}
          minItems: 2
          maxItems: 2
        winner:
          description: The side that has won.
          type: string
          maxLength: 200
          nullable: true
        drawn:
          description: The battle has ended with no winner.
          type: boolean
          default: false
          nullable: true
    FowBattleDice:
      description: >-
        Where a battle's six-sided dice come from. Leave it empty, and the service rolls.
      type: object
      additionalProperties: false
      properties:
        rolls:
          description: Your own dice for these actions. If they run out, the answer has `next_roll`.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 6
          maxItems: 10000
          nullable: true
        seed:
          description: >-
            Makes the dice repeatable, after any `rolls`. Use a fresh seed for each battle or single question,
            and the same one to retry. A seed gives replay, not fairness. An empty one is no seed.
          type: string
          maxLength: 200
          nullable: true
    FowBombard:
      description: Fire a unit's artillery at the teams under a template.
      type: object
      required: [unit, range, under_template]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        range:
          description: How far away the aiming point is.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        under_template:
          description: The teams under the template, in the order of their dice. The first is aimed at.
          type: array
          items: {$ref: '#/components/schemas/FowShelledTeam'}
          minItems: 1
          maxItems: 200
          x-in-order: true
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
        template:
          description: The template's size. The default is `single`.
          type: string
          allOf: [{$ref: '#/components/schemas/Template'}]
          nullable: true
        concealed:
          description: The team that is aimed at is concealed.
          type: boolean
          default: false
          nullable: true
        gone_to_ground:
          description: It has gone to ground. Without this, its last turn decides.
          type: boolean
          nullable: true
        commander_spots:
          description: The commander spots, and not an observer.
          type: boolean
          default: false
          nullable: true
    FowBombardment:
      description: How a team fires as artillery, from your own army list.
      type: object
      required: [range, anti_tank, firepower]
      additionalProperties: false
      properties:
        range:
          description: How far it bombards.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        anti_tank:
          description: The bombardment's anti-tank rating.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        firepower:
          description: 'The bombardment''s firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
    FowBreakOff:
      description: Pull a unit out of the assault, which it loses.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        caught:
          description: >-
            Its teams that cannot get away. Without it, those in the assault that are bailed out or bogged.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          x-empty-means-none: true
          nullable: true
    FowCasualtiesAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowCasualtiesResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowCasualtiesRequest:
      description: Shots at one kind of unarmored team.
      type: object
      required: [distance_unit, range, shots, firepower, target]
      additionalProperties: false
      properties:
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        range:
          description: How far away the target is.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        shots:
          description: How many dice are thrown to hit.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        firepower:
          description: 'The weapon''s firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
        target:
          description: What is shot at.
          allOf: [{$ref: '#/components/schemas/UnarmoredTarget'}]
        to_hit_modifier:
          description: Added to the score to hit, so 1 makes it harder.
          type: integer
          format: int32
          default: 0
          minimum: -6
          maximum: 6
          nullable: true
        other_weapons:
          description: >-
            Whatever else the unit fires at this target. Their hits are dealt on from where the last weapon's
            stopped. All the weapons together have at most 500 shots.
          type: array
          items: {$ref: '#/components/schemas/OtherWeapon'}
          maxItems: 20
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    FowCasualtiesResult:
      description: What the shooting did.
      type: object
      required: [score_to_hit, hits, newly_destroyed, teams, changes]
      properties:
        score_to_hit:
          description: 'The score that the first weapon needs to hit: 1 always does, and 7 never.'
          type: integer
          format: int32
          minimum: 1
          maximum: 7
        hits:
          description: How many shots hit, of all weapons.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        newly_destroyed:
          description: Teams that this destroyed.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        teams:
          description: The target's teams as they are now. Store them.
          allOf: [{$ref: '#/components/schemas/Strength'}]
        changes:
          description: What happened to the target, ready to send to `company-update`.
          type: array
          items: {$ref: '#/components/schemas/TeamChange'}
          maxItems: 500
    FowClaimObjective:
      description: Claim the battle for holding an objective.
      type: object
      required: [side, teams]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
        teams:
          description: The teams of both sides that are near it.
          type: array
          items: {$ref: '#/components/schemas/FowNearbyTeam'}
          minItems: 1
          maxItems: 500
    FowCommanderRoll:
      description: >-
        Roll for a commander who has just been lost. Half the time, another team is lost instead.
      type: object
      required: [side, substitute]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
        substitute:
          description: A fighting friend of his type, within his command distance, that is not riding.
          allOf: [{$ref: '#/components/schemas/FowTeamRef'}]
    FowCompanyActionAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/FowCompanyActionResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowCompanyActionResult:
      description: 'Whether it is allowed, and the company afterwards: unchanged if it is not.'
      type: object
      required: [allowed, reasons, company]
      properties:
        allowed:
          description: Whether the rules allow it.
          type: boolean
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        company:
          description: The company as it is now. Store it.
          allOf: [{$ref: '#/components/schemas/Company'}]
    FowCompanyMorale:
      description: >-
        Check whether a side that has lost more units than it has on the table fights on.
      type: object
      required: [side]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
    FowCompanyUpdateAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/FowCompanyUpdateResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowCompanyUpdateRequest:
      description: What happened to a company.
      type: object
      required: [company, turn, step]
      additionalProperties: false
      properties:
        company:
          description: The company. Store what comes back, and send that next.
          allOf: [{$ref: '#/components/schemas/Company'}]
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: >-
            The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy took
            the game's first turn, and `enemy_turn_after` if the Soviets did.
          allOf: [{$ref: '#/components/schemas/TurnStep'}]
        arrives_from_reserve:
          description: It comes on from reserve now.
          type: boolean
          default: false
          nullable: true
        changes:
          description: What happened to its teams, in order.
          type: array
          items: {$ref: '#/components/schemas/TeamChange'}
          maxItems: 500
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowCompanyUpdateResult:
      description: The company afterwards. The flags describe the company returned.
      type: object
      required: [allowed, reasons, company, below_half, wave_roll_due, may_act, may_contest_objectives]
      properties:
        allowed:
          description: Whether all of it was possible. If not, none was recorded.
          type: boolean
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        company:
          description: The company as it is now. Store it.
          allOf: [{$ref: '#/components/schemas/Company'}]
        below_half:
          description: Whether it is below half strength.
          type: boolean
        wave_roll_due:
          description: Whether to ask for its wave replacement now.
          type: boolean
        may_act:
          description: Whether it may take any action now.
          type: boolean
        may_contest_objectives:
          description: Whether it can deny the enemy an objective.
          type: boolean
    FowConsolidate:
      description: >-
        Report that the fight has left no fighting enemy within 4 in (10 cm), and so win.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        captured:
          description: The loser's bailed-out and bogged vehicles that are taken.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: target_team
          nullable: true
    FowCounterattack:
      description: Test whether the unit that was struck fights back.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        commander_joined:
          description: The side's commander has joined the unit.
          type: boolean
          default: false
          nullable: true
        komissar_shoots:
          description: If all else fails, the team that the komissar destroys to roll again.
          type: string
          maxLength: 205
          x-names: team
          nullable: true
    FowDamageOutcomeAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowDamageOutcomeResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowDamageOutcomeRequest:
      description: Shots at one kind of armored vehicle.
      type: object
      required: [distance_unit, range, shots, firepower, anti_tank, target]
      additionalProperties: false
      properties:
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        range:
          description: How far away the target is.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        shots:
          description: How many dice are thrown to hit.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        firepower:
          description: 'The weapon''s firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
        anti_tank:
          description: The weapon's anti-tank rating.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        target:
          description: What is shot at.
          allOf: [{$ref: '#/components/schemas/ArmoredTarget'}]
        to_hit_modifier:
          description: Added to the score to hit, so 1 makes it harder.
          type: integer
          format: int32
          default: 0
          minimum: -6
          maximum: 6
          nullable: true
        other_weapons:
          description: >-
            Whatever else the unit fires at this target. Their hits are dealt on from where the last weapon's
            stopped. All the weapons together have at most 500 shots.
          type: array
          items: {$ref: '#/components/schemas/OtherAntiTankWeapon'}
          maxItems: 20
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    FowDamageOutcomeResult:
      description: What the shooting did.
      type: object
      required: [score_to_hit, hits, newly_destroyed, newly_bailed_out, teams, changes]
      properties:
        score_to_hit:
          description: 'The score that the first weapon needs to hit: 1 always does, and 7 never.'
          type: integer
          format: int32
          minimum: 1
          maximum: 7
        hits:
          description: How many shots hit, of all weapons.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        newly_destroyed:
          description: Teams that this destroyed.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        newly_bailed_out:
          description: Teams that were fighting and are now bailed out.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        teams:
          description: The target's teams as they are now. Store them.
          allOf: [{$ref: '#/components/schemas/Strength'}]
        changes:
          description: What happened to the target, ready to send to `company-update`.
          type: array
          items: {$ref: '#/components/schemas/TeamChange'}
          maxItems: 500
    FowDefensiveFire:
      description: Shoot at the teams that are charging, before they fight.
      type: object
      required: [unit, range]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        range:
          description: How far away the chargers are.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        fire:
          description: >-
            Who shoots with what, in order. Without it, all who can, with their usual weapons.
          type: array
          items: {$ref: '#/components/schemas/FowFire'}
          minItems: 1
          maxItems: 100
          nullable: true
        target_teams:
          description: >-
            The teams that can be hit, in the order that their player deals hits to them. Without it,
            all that may be shot at, the fighting ones first.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          x-in-order: true
          nullable: true
        concealed:
          description: The target is concealed.
          type: boolean
          default: false
          nullable: true
        bulletproof_cover:
          description: All of the target is in bulletproof cover.
          type: boolean
          default: false
          nullable: true
        teams_in_cover:
          description: The target's teams that are in bulletproof cover, if only some are.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: target_team
          nullable: true
    FowDeployWave:
      description: Deploy a new wave round its form-up point.
      type: object
      required: [unit, distance]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        distance:
          description: How far its farthest team is from the form-up point.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
    FowDice:
      description: Where the six-sided dice come from. Leave it empty, and the service rolls.
      type: object
      additionalProperties: false
      properties:
        rolls:
          description: >-
            Your own dice, in order. If they run out, with no seed, the answer has `next_roll`.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 6
          maxItems: 2000
          nullable: true
        seed:
          description: >-
            Makes the dice repeatable, after any `rolls`. Use a fresh seed for each battle or single question,
            and the same one to retry. A seed gives replay, not fairness. An empty one is no seed.
          type: string
          maxLength: 200
          nullable: true
    FowDigIn:
      description: Try to dig in a unit's infantry and guns, instead of moving them.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    FowDismount:
      description: Take teams out of their vehicles, or unhitch them, before either has moved.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    FowEndBattle:
      description: End the battle for a concession, the time limit or your mission's own ending.
      type: object
      additionalProperties: false
      properties:
        winner:
          description: The side that has won. Without it, a draw.
          type: string
          maxLength: 200
          x-names: side
          nullable: true
    FowEndStep:
      description: End the step now being played.
      type: object
      required: [step]
      additionalProperties: false
      properties:
        step:
          description: The step now being played.
          allOf: [{$ref: '#/components/schemas/FowStep'}]
    FowFight:
      description: Strike at the other unit in the assault.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who strikes. Without it, the attacker's chargers, or all the defenders who can.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
        target_teams:
          description: >-
            The teams that can be hit, in the order that their player deals hits to them. Without it,
            the chargers that are still fighting, or the defender's fighting teams.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          x-in-order: true
          nullable: true
    FowFire:
      description: Some of a unit's teams, and how they shoot.
      type: object
      additionalProperties: false
      properties:
        teams:
          description: Who shoots. Without it, all who can and are in no other entry.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
        weapon:
          description: The weapon's name. Without it, each team's first that may shoot.
          type: string
          maxLength: 200
          x-names: weapon
          nullable: true
        range:
          description: Their range, if not the volley's.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        side_armor:
          description: Every team of the target shows them its side.
          type: boolean
          default: false
          nullable: true
        to_hit_modifier:
          description: Added to the score to hit, so 1 makes it harder.
          type: integer
          format: int32
          default: 0
          minimum: -6
          maximum: 6
          nullable: true
        flanked:
          description: The teams that show them their side.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: target_team
          nullable: true
        machine_guns:
          description: Their vehicle machine-guns fire too.
          type: boolean
          default: true
          nullable: true
        target_teams:
          description: Those of the volley's targets that they see and reach. Without it, all.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          nullable: true
        machine_gun_targets:
          description: Those that their vehicle machine-guns see and reach. Without it, the same.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          nullable: true
    FowFireEligibilityAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/FowFireEligibilityResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowFireEligibilityRequest:
      description: How one company's teams moved.
      type: object
      required: [turn, distance_unit, teams]
      additionalProperties: false
      properties:
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        teams:
          description: All the teams of one company, as one tank's move can stop the rest.
          type: array
          items: {$ref: '#/components/schemas/MovedTeam'}
          maxItems: 500
        company:
          description: Their company, to check also that it may act this turn.
          type: object
          allOf: [{$ref: '#/components/schemas/Company'}]
          nullable: true
        soviet:
          description: They are Soviet, so Hen and Chicks applies. Without this, they are taken to be.
          type: boolean
          nullable: true
        pinned:
          description: Their company is pinned down.
          type: boolean
          default: false
          nullable: true
        range:
          description: How far away the target is. Without it, every weapon is taken to reach.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        target_at_the_double:
          description: A team of the target moved at the double in its latest turn.
          type: boolean
          default: false
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowFireEligibilityResult:
      description: Who may shoot.
      type: object
      required: [teams, triggered_by]
      properties:
        teams:
          description: A verdict for each team, in the order sent.
          type: array
          items: {$ref: '#/components/schemas/TeamVerdict'}
          maxItems: 500
        triggered_by:
          description: The tank and transport teams that moved too far for Hen and Chicks.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 500
    FowFormUpPointAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/FowFormUpPointResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowFormUpPointRequest:
      description: Where a player wants to mark the form-up point.
      type: object
      required: [company_type, distance_unit, distance_to_command_team]
      additionalProperties: false
      properties:
        company_type:
          description: What kind of company it is.
          allOf: [{$ref: '#/components/schemas/CompanyType'}]
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        distance_to_command_team:
          description: From the point to the command team.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowFormUpPointResult:
      description: Whether the point may go there.
      type: object
      required: [allowed, reasons]
      properties:
        allowed:
          description: Whether the rules allow it.
          type: boolean
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
    FowFree:
      description: Try to free each of a unit's vehicles that is bogged down.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
    FowGiveUp:
      description: >-
        Destroy a Soviet unit that is below half strength, usually to bring on its next wave.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
    FowGroup:
      description: Teams that are alike, so that ten T-26s are one entry.
      type: object
      required: [name, type]
      additionalProperties: false
      properties:
        name:
          description: 'What they are called. "T-26" gives the ids "T-26 #1" and so on.'
          type: string
          maxLength: 200
        count:
          description: How many there are.
          type: integer
          format: int32
          default: 1
          minimum: 1
          maximum: 100
          nullable: true
        type:
          description: What kind of teams they are.
          allOf: [{$ref: '#/components/schemas/TeamType'}]
        attached:
          description: They are attachments, which no new wave brings back.
          type: boolean
          default: false
          nullable: true
        komissar:
          description: They are komissars.
          type: boolean
          default: false
          nullable: true
        protected_ammo:
          description: They re-roll a failed test to remount.
          type: boolean
          default: false
          nullable: true
        armor:
          description: Their armor, if they are armored vehicles.
          type: object
          allOf: [{$ref: '#/components/schemas/Armor'}]
          nullable: true
        save:
          description: Their save without armor. Infantry have 3+, and others 5+.
          type: integer
          format: int32
          minimum: 1
          maximum: 6
          nullable: true
        weapons:
          description: Their weapons, the usual one first.
          type: array
          items: {$ref: '#/components/schemas/FowWeapon'}
          maxItems: 10
          nullable: true
        commander:
          description: This one team, of a headquarters, is the side's commander.
          type: boolean
          default: false
          nullable: true
        gun_shield:
          description: They have bulletproof cover, except from the side.
          type: boolean
          default: false
          nullable: true
        movement:
          description: Their allowances. Without them, any move is taken as reported.
          type: object
          allOf: [{$ref: '#/components/schemas/Movement'}]
          nullable: true
        assault_rating:
          description: Their anti-tank rating in an assault.
          type: integer
          format: int32
          default: 2
          minimum: 0
          maximum: 50
          nullable: true
        bombardment:
          description: How they fire as artillery.
          type: object
          allOf: [{$ref: '#/components/schemas/FowBombardment'}]
          nullable: true
        capacity:
          description: >-
            The teams that each vehicle carries or tows. Without it, 6 for a transport of either kind,
            and 3 for a tank.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          nullable: true
    FowHouseRules:
      description: A club's own Flames of War rules. Store them once, and send them with any call.
      type: object
      additionalProperties: false
      properties:
        hen_and_chicks_move:
          description: How far a tank may move without stopping the shooting.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          x-printed:
            inches: 6
            cm: 15
          nullable: true
        wave_score:
          description: The score that brings on a new wave.
          type: integer
          format: int32
          minimum: 1
          maximum: 6
          x-printed: 4
          nullable: true
        distance_unit:
          description: The unit of the distances here, at 2.5 cm an inch. Without it, the request's.
          type: string
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
          nullable: true
    FowLoseCommander:
      description: Record that a side's commander is lost.
      type: object
      required: [side]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
    FowMoraleCheckAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowMoraleCheckResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowMoraleCheckRequest:
      description: A battalion, as it stands.
      type: object
      required: [companies, step, motivation]
      additionalProperties: false
      properties:
        companies:
          description: Every company in the battalion, lost ones too.
          type: array
          items: {$ref: '#/components/schemas/Company'}
          maxItems: 500
        step:
          description: >-
            The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy took
            the game's first turn, and `enemy_turn_after` if the Soviets did.
          allOf: [{$ref: '#/components/schemas/TurnStep'}]
        motivation:
          description: The battalion commander's motivation.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        has_commander:
          description: The battalion still has a commander.
          type: boolean
          default: true
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    FowMoraleCheckResult:
      description: Whether the battalion fights on.
      type: object
      required: [outcome, companies_destroyed, companies_on_table, battle_lost, below_half_strength]
      properties:
        outcome:
          description: How the check went, if one was due.
          allOf: [{$ref: '#/components/schemas/MoraleOutcome'}]
        companies_destroyed:
          description: Companies lost, every wave included.
          type: integer
          format: int32
          minimum: 0
          maximum: 500500
        companies_on_table:
          description: Companies on the table.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        battle_lost:
          description: Whether the battalion has lost the battle.
          type: boolean
        below_half_strength:
          description: >-
            The companies on the table that are below half strength. Each takes its own `platoon-morale-check`
            in any step in which it has losses.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 500
    FowMount:
      description: >-
        Put infantry or guns in friendly vehicles, or hitch them up, once both have moved.
      type: object
      required: [unit, teams]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who mounts what.
          type: array
          items: {$ref: '#/components/schemas/FowMounting'}
          minItems: 1
          maxItems: 100
    FowMounting:
      description: A team, and the vehicle that it mounts.
      type: object
      required: [team, vehicle]
      additionalProperties: false
      properties:
        team:
          description: An infantry or gun team of the unit.
          type: string
          maxLength: 205
          x-names: team
        vehicle:
          description: The vehicle's id.
          type: string
          maxLength: 205
          x-names: vehicle
        vehicle_unit:
          description: The vehicle's unit, if not the team's own.
          type: string
          maxLength: 200
          x-names: unit
          nullable: true
    FowMove:
      description: Report how far a unit's teams have moved in this turn.
      type: object
      required: [unit, distance]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        distance:
          description: How far they have moved in all.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        going:
          description: The worst going that they crossed. The default is `cross_country`.
          type: string
          allOf: [{$ref: '#/components/schemas/Going'}]
          nullable: true
        at_the_double:
          description: They go twice as far, and do not shoot or assault.
          type: boolean
          default: false
          nullable: true
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    FowNearbyTeam:
      description: One team near an objective, of either side.
      type: object
      required: [unit, team, distance]
      additionalProperties: false
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
          x-names: unit
        team:
          description: Its id.
          type: string
          maxLength: 205
          x-names: team
        distance:
          description: How far it is from the objective.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
    FowPlatoonMorale:
      description: >-
        Check whether a unit that is below half strength, and has just taken losses, fights on.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        commander_joined:
          description: The side's commander has joined the unit.
          type: boolean
          default: false
          nullable: true
        komissar_shoots:
          description: If all else fails, the team that the komissar destroys to roll again.
          type: string
          maxLength: 205
          x-names: team
          nullable: true
    FowPlatoonMoraleCheckAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowPlatoonMoraleCheckResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowPlatoonMoraleCheckRequest:
      description: A company at the end of a step.
      type: object
      required: [company, took_losses_this_step, motivation]
      additionalProperties: false
      properties:
        company:
          description: The company. Store what comes back, and send that next.
          allOf: [{$ref: '#/components/schemas/Company'}]
        took_losses_this_step:
          description: A team was destroyed or bailed out in this step.
          type: boolean
        motivation:
          description: The company's motivation.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        commander_joined:
          description: A higher commander has joined the company.
          type: boolean
          default: false
          nullable: true
        use_komissar:
          description: If all else fails, sacrifice a team to roll again.
          type: boolean
          default: false
          nullable: true
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    FowPlatoonMoraleCheckResult:
      description: Whether the company fights on.
      type: object
      required: [outcome, company]
      properties:
        outcome:
          description: How the check went, if one was due.
          allOf: [{$ref: '#/components/schemas/MoraleOutcome'}]
        company:
          description: The company as it is now. Store it.
          allOf: [{$ref: '#/components/schemas/Company'}]
    FowPlayAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowPlayResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowPlayRequest:
      description: A battle, and what its players do.
      type: object
      required: [battle, actions]
      additionalProperties: false
      properties:
        battle:
          description: The battle, as it was last returned.
          allOf: [{$ref: '#/components/schemas/FowBattle'}]
        actions:
          description: >-
            Played in order, up to the first that is forbidden. With none, you get the options.
          type: array
          items: {$ref: '#/components/schemas/FowAction'}
          maxItems: 500
        dice:
          description: Your own dice, or the battle's seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowBattleDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
        include_barred:
          description: Also say why each unit is not offered a kind of action that this step has.
          type: boolean
          default: false
          nullable: true
        include_options:
          description: Give the next `options`. A client that never reads them is quicker without.
          type: boolean
          default: true
          nullable: true
    FowPlayResult:
      description: The battle afterwards, what changed, and what may be done next.
      type: object
      required: [battle, applied, reasons, events, options]
      properties:
        battle:
          description: The battle after the actions that were played. Store it.
          allOf: [{$ref: '#/components/schemas/FowBattle'}]
        applied:
          description: How many actions were played.
          type: integer
          format: int32
          minimum: 0
          maximum: 500
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        events:
          description: What changed, in order.
          type: array
          items: {$ref: '#/components/schemas/BattleEvent'}
          maxItems: 100000
        options:
          description: What may be done now. Empty if `include_options` is false.
          type: array
          items: {$ref: '#/components/schemas/BattleOption'}
          maxItems: 10000
        barred:
          description: >-
            Present with `include_barred`: what each unit is not offered in this step, and why.
          type: array
          items: {$ref: '#/components/schemas/Barred'}
          maxItems: 10000
    FowRally:
      description: Try to rally a unit that is pinned down.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        commander_joined:
          description: The side's commander has joined the unit.
          type: boolean
          default: false
          nullable: true
        komissar_shoots:
          description: If all else fails, the team that the komissar destroys to roll again.
          type: string
          maxLength: 205
          x-names: team
          nullable: true
    FowRecord:
      description: Record the outcome of an air attack, or of anything else from your rulebook.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        destroyed:
          description: Teams that were destroyed.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
        bailed_out:
          description: Vehicles whose crews bailed out.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
        remounted:
          description: Vehicles whose crews remounted.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
        pinned:
          description: Whether it is now pinned down, if changed.
          type: boolean
          nullable: true
        shot:
          description: Teams that have shot, such as smoke or at aircraft.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: team
          nullable: true
    FowRemount:
      description: Try to remount each of a unit's bailed-out vehicles.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        commander_joined:
          description: The side's commander has joined the unit.
          type: boolean
          default: false
          nullable: true
    FowReservesRoll:
      description: Roll to see how many of a side's units may arrive from reserve.
      type: object
      required: [side]
      additionalProperties: false
      properties:
        side:
          description: The side's id.
          type: string
          maxLength: 200
    FowRoughCharge:
      description: A vehicle whose charge crosses rough going.
      type: object
      required: [team, going]
      additionalProperties: false
      properties:
        team:
          description: Its id.
          type: string
          maxLength: 205
          x-names: team
        going:
          description: The worst going that it crosses.
          allOf: [{$ref: '#/components/schemas/Going'}]
    FowSeat:
      description: A team, and the vehicle that carries or tows it.
      type: object
      required: [team, vehicle]
      additionalProperties: false
      properties:
        team:
          description: An infantry or gun team of the unit.
          type: string
          maxLength: 205
          x-names: team
        vehicle:
          description: The vehicle's id.
          type: string
          maxLength: 205
          x-names: vehicle
    FowSendToRear:
      description: Take a unit's empty transports off the table for good. They are not destroyed.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    FowShelledTeam:
      description: One enemy team under the template.
      type: object
      required: [unit, team]
      additionalProperties: false
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
          x-names: target
        team:
          description: Its id.
          type: string
          maxLength: 205
          x-names: target_team
        in_cover:
          description: It is in bulletproof cover, other than by digging in.
          type: boolean
          default: false
          nullable: true
    FowShoot:
      description: Shoot at an enemy unit. An ordinary volley needs only its target and its range.
      type: object
      required: [unit, target, range]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        target:
          description: The unit that is shot at.
          type: string
          maxLength: 200
          x-names: target
        range:
          description: How far away it is.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        gone_to_ground:
          description: It has gone to ground. Without this, its last turn decides.
          type: boolean
          nullable: true
        before_assault:
          description: Use the moving rates of fire, so that these teams may still charge.
          type: boolean
          default: false
          nullable: true
        fire:
          description: >-
            Who shoots with what, in order. Without it, all who can, with their usual weapons.
          type: array
          items: {$ref: '#/components/schemas/FowFire'}
          minItems: 1
          maxItems: 100
          nullable: true
        target_teams:
          description: >-
            The teams that can be hit, in the order that their player deals hits to them. Without it,
            all that may be shot at, the fighting ones first.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: target_team
          x-in-order: true
          nullable: true
        concealed:
          description: The target is concealed.
          type: boolean
          default: false
          nullable: true
        bulletproof_cover:
          description: All of the target is in bulletproof cover.
          type: boolean
          default: false
          nullable: true
        teams_in_cover:
          description: The target's teams that are in bulletproof cover, if only some are.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
          x-names: target_team
          nullable: true
    FowSide:
      description: One player's force.
      type: object
      required: [id, soviet, motivation, units]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        soviet:
          description: Hen and Chicks and wave attacks apply to it.
          type: boolean
        motivation:
          description: Its commander's motivation, for Company Morale.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        units:
          description: Its units.
          type: array
          items: {$ref: '#/components/schemas/FowUnit'}
          minItems: 1
          maxItems: 50
        stormtroopers:
          description: Its units may try a Stormtrooper move in the assault step.
          type: boolean
          default: false
          nullable: true
        reserves_from_turn:
          description: The first turn in which it rolls for reserves. Without it, they arrive freely.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
    FowSideState:
      description: One side in a battle.
      type: object
      required: [id, soviet, motivation, has_commander, units]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        soviet:
          description: Hen and Chicks and wave attacks apply to it.
          type: boolean
        motivation:
          description: Its commander's motivation, for Company Morale.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        has_commander:
          description: It still has its commander.
          type: boolean
        owes_morale:
          description: It has yet to check Company Morale in this step.
          type: boolean
          default: false
          nullable: true
        commander_with:
          description: The unit that its commander has joined in this step.
          type: string
          maxLength: 200
          nullable: true
        stormtroopers:
          description: Its units may try a Stormtrooper move in the assault step.
          type: boolean
          default: false
          nullable: true
        reserves_from_turn:
          description: The first turn in which it rolls for reserves. Without it, they arrive freely.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        reserves_ready:
          description: How many units its rolls have let arrive, but have yet to.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 50
          nullable: true
        reserves_rolled:
          description: It has rolled for reserves in this step.
          type: boolean
          default: false
          nullable: true
        may_roll_for_commander:
          description: It may make the commander's roll before this step ends.
          type: boolean
          default: false
          nullable: true
        units:
          description: Its units.
          type: array
          items: {$ref: '#/components/schemas/FowUnitState'}
          minItems: 1
          maxItems: 50
    FowStage:
      description: >-
        How far an assault has got.


        In the `charge`, defenders may fire before the attacker fights. The acting unit has then been
        `struck`, and is either to `counterattack` or `broken`.
      type: string
      enum: [charge, struck, counterattack, broken]
    FowStartBattleAnswer:
      description: A new battle, with its first options.
      type: object
      required: [result, trace]
      properties:
        result:
          description: The battle as it begins.
          allOf: [{$ref: '#/components/schemas/FowPlayResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowStartBattleRequest:
      description: Two forces, and how their players measure.
      type: object
      required: [sides, distance_unit]
      additionalProperties: false
      properties:
        sides:
          description: The two forces. The first takes the first turn.
          type: array
          items: {$ref: '#/components/schemas/FowSide'}
          minItems: 2
          maxItems: 2
        distance_unit:
          description: The unit of every distance in the battle.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowStep:
      description: The steps of a side's turn. A morale step is entered only if a check is owed.
      type: string
      enum: [starting, movement, shooting, shooting_morale, assault, assault_morale]
    FowStormtrooper:
      description: Try a Stormtrooper move of up to 4 in (10 cm), instead of an assault.
      type: object
      required: [unit]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        teams:
          description: Who takes part. Without it, all who are able.
          type: array
          items:
            type: string
            maxLength: 205
          minItems: 1
          maxItems: 100
          x-names: team
          nullable: true
    FowTeamRef:
      description: One team of one unit.
      type: object
      required: [unit, team]
      additionalProperties: false
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
          x-names: unit
        team:
          description: Its id.
          type: string
          maxLength: 205
          x-names: team
    FowTeamState:
      description: One team in a battle. "That turn" is its side's latest.
      type: object
      required: [id, condition]
      additionalProperties: false
      properties:
        id:
          description: Its group's name, and its number.
          type: string
          maxLength: 205
        condition:
          description: How it is.
          allOf: [{$ref: '#/components/schemas/Condition'}]
        moved:
          description: How far, in its side's latest turn.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        has_shot:
          description: It shot in its side's latest turn.
          type: boolean
          default: false
          nullable: true
        remounted:
          description: It has remounted since that turn began.
          type: boolean
          default: false
          nullable: true
        bogged:
          description: It is bogged down.
          type: boolean
          default: false
          nullable: true
        dug_in:
          description: It is dug in.
          type: boolean
          default: false
          nullable: true
        doubled:
          description: It moved at the double in its side's latest turn.
          type: boolean
          default: false
          nullable: true
        counts_as_moved:
          description: 'Bookkeeping: it charged, stormed, mounted or dismounted in that turn.'
          type: boolean
          default: false
          nullable: true
        tried_to_dig:
          description: 'Bookkeeping: it tried to dig in, in that turn.'
          type: boolean
          default: false
          nullable: true
        bog_checked:
          description: 'Bookkeeping: it checked for bogging in that turn.'
          type: boolean
          default: false
          nullable: true
        freed:
          description: 'Bookkeeping: it was freed from bogging in that turn.'
          type: boolean
          default: false
          nullable: true
        shot_halted:
          description: 'Bookkeeping: in that turn it shot faster than it could on the move.'
          type: boolean
          default: false
          nullable: true
        going:
          description: The worst going reported for it in that turn, unless that is cross country.
          type: string
          allOf: [{$ref: '#/components/schemas/Going'}]
          nullable: true
        was_dug_in:
          description: 'Bookkeeping: its move in that turn took it out of its foxholes.'
          type: boolean
          default: false
          nullable: true
        riding:
          description: The vehicle that carries or tows it.
          type: object
          allOf: [{$ref: '#/components/schemas/FowTeamRef'}]
          nullable: true
        in_rear:
          description: It has been sent to the rear, and is off the table.
          type: boolean
          default: false
          nullable: true
        stays_put:
          description: 'Bookkeeping: mounting, or a ride, has ended its movement in that turn.'
          type: boolean
          default: false
          nullable: true
        left_vehicle:
          description: 'Bookkeeping: the vehicle that it has left in this step.'
          type: object
          allOf: [{$ref: '#/components/schemas/FowTeamRef'}]
          nullable: true
        substitute:
          description: >-
            Bookkeeping: the team that has just been lost instead of this one, the commander.
          type: object
          allOf: [{$ref: '#/components/schemas/FowTeamRef'}]
          nullable: true
    FowUnit:
      description: A platoon or a Soviet company, a headquarters, or an independent team.
      type: object
      required: [id, skill, motivation, teams]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        type:
          description: What kind it is, which decides a Soviet unit's waves. The default is `other`.
          type: string
          allOf: [{$ref: '#/components/schemas/CompanyType'}]
          nullable: true
        skill:
          description: Its skill, which sets the score to hit it.
          allOf: [{$ref: '#/components/schemas/Skill'}]
        motivation:
          description: Its motivation.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        in_reserve:
          description: It starts off the table.
          type: boolean
          default: false
          nullable: true
        hits_to_pin:
          description: The hits in one step that pin it down.
          type: integer
          format: int32
          default: 5
          minimum: 1
          maximum: 1000
          nullable: true
        teams:
          description: Its teams, in groups that are alike.
          type: array
          items: {$ref: '#/components/schemas/FowGroup'}
          minItems: 1
          maxItems: 100
        role:
          description: >-
            Whether it is a platoon, a headquarters or independent. The default is `platoon`.
          type: string
          allOf: [{$ref: '#/components/schemas/UnitRole'}]
          nullable: true
        dug_in:
          description: Its infantry and guns start dug in.
          type: boolean
          default: false
          nullable: true
        mounted:
          description: Its teams that start in its own vehicles.
          type: array
          items: {$ref: '#/components/schemas/FowSeat'}
          maxItems: 100
          nullable: true
    FowUnitState:
      description: One unit in a battle.
      type: object
      required: [id, status, pinned, waves_lost, type, skill, motivation, hits_to_pin, groups, teams]
      additionalProperties: false
      properties:
        id:
          description: Your name for it, which no other in the battle has.
          type: string
          maxLength: 200
        status:
          description: Where it is.
          allOf: [{$ref: '#/components/schemas/CompanyStatus'}]
        pinned:
          description: It is pinned down.
          type: boolean
        waves_lost:
          description: Earlier waves, lost and replaced.
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
        type:
          description: What kind it is, which decides a Soviet unit's waves.
          allOf: [{$ref: '#/components/schemas/CompanyType'}]
        skill:
          description: Its skill, which sets the score to hit it.
          allOf: [{$ref: '#/components/schemas/Skill'}]
        motivation:
          description: Its motivation.
          allOf: [{$ref: '#/components/schemas/Motivation'}]
        hits_to_pin:
          description: The hits in one step that pin it down.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        groups:
          description: Its teams' ratings.
          type: array
          items: {$ref: '#/components/schemas/FowGroup'}
          minItems: 1
          maxItems: 100
        teams:
          description: 'Its roster: each group''s teams, in order.'
          type: array
          items: {$ref: '#/components/schemas/FowTeamState'}
          minItems: 1
          maxItems: 100
        wave_roll_turn:
          description: The turn whose starting step its wave roll waits for.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        arrival_turn:
          description: The turn in which its latest wave deployed, or is due to.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          nullable: true
        arrived:
          description: It came on in its side's latest turn.
          type: boolean
          default: false
          nullable: true
        hits_taken:
          description: Hits on it in this step.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 1000000
          nullable: true
        took_losses:
          description: A team was destroyed or bailed out in this step.
          type: boolean
          default: false
          nullable: true
        targets:
          description: The units it has shot at in this step.
          type: array
          items:
            type: string
            maxLength: 200
          maxItems: 50
          nullable: true
        owes_rally:
          description: It has yet to try to rally in this step.
          type: boolean
          default: false
          nullable: true
        owes_remount:
          description: It has yet to try to remount in this step.
          type: boolean
          default: false
          nullable: true
        owes_morale:
          description: It has yet to check its morale in this step.
          type: boolean
          default: false
          nullable: true
        role:
          description: >-
            Whether it is a platoon, a headquarters or independent. The default is `platoon`.
          type: string
          allOf: [{$ref: '#/components/schemas/UnitRole'}]
          nullable: true
        owes_free:
          description: It has yet to try to free its vehicles in this step.
          type: boolean
          default: false
          nullable: true
        assaulted:
          description: It has charged, or tried to, in this step.
          type: boolean
          default: false
          nullable: true
        stormed:
          description: It has tried a Stormtrooper move in this step.
          type: boolean
          default: false
          nullable: true
        bombarded:
          description: It has bombarded in this step.
          type: boolean
          default: false
          nullable: true
        fell_back_from:
          description: 'Bookkeeping: the unit that threw it back in the last assault.'
          type: string
          maxLength: 200
          nullable: true
        broke_off_from:
          description: 'Bookkeeping: the unit that it fled in the last assault.'
          type: string
          maxLength: 200
          nullable: true
    FowVoluntaryDestructionRequest:
      description: A company that its player wants to give up.
      type: object
      required: [company, turn, step]
      additionalProperties: false
      properties:
        company:
          description: The company. Store what comes back, and send that next.
          allOf: [{$ref: '#/components/schemas/Company'}]
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: >-
            The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy took
            the game's first turn, and `enemy_turn_after` if the Soviets did.
          allOf: [{$ref: '#/components/schemas/TurnStep'}]
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowWaveDeploymentRequest:
      description: Where a player wants to put a new wave.
      type: object
      required: [company, turn, step, distance_unit, team_distances]
      additionalProperties: false
      properties:
        company:
          description: The company. Store what comes back, and send that next.
          allOf: [{$ref: '#/components/schemas/Company'}]
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: >-
            The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy took
            the game's first turn, and `enemy_turn_after` if the Soviets did.
          allOf: [{$ref: '#/components/schemas/TurnStep'}]
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        team_distances:
          description: How far each team is from the form-up point.
          type: array
          items:
            type: number
            format: double
            minimum: 0.0
            maximum: 10000.0
          minItems: 1
          maxItems: 500
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
    FowWaveReplacementAnswer:
      description: What was decided and why or, when your own dice ran out, what to roll next.
      type: object
      required: [rolls, unused_rolls, trace]
      properties:
        result:
          description: What was decided. Absent while there is a `next_roll`.
          allOf: [{$ref: '#/components/schemas/FowWaveReplacementResult'}]
        next_roll:
          description: Throw these, add them to `dice.rolls` and ask again.
          allOf: [{$ref: '#/components/schemas/NextRoll'}]
        rolls:
          description: The faces used. Sent back as `dice.rolls`, they give the same result and trace.
          type: array
          items:
            type: integer
            format: int32
            minimum: 1
            maximum: 10
          maxItems: 10000
        unused_rolls:
          description: How many of your own dice were left over.
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
        odds:
          description: Present with `include_odds`. Impossible values are left out.
          type: array
          items: {$ref: '#/components/schemas/Chance'}
          maxItems: 2000
        means:
          description: 'Present with `include_odds`: the mean of each count.'
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    FowWaveReplacementRequest:
      description: A destroyed company, and the enemy round its form-up point.
      type: object
      required: [company, turn, step, distance_unit, enemy_teams]
      additionalProperties: false
      properties:
        company:
          description: The company. Store what comes back, and send that next.
          allOf: [{$ref: '#/components/schemas/Company'}]
        turn:
          description: The game turn now being played.
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
        step:
          description: >-
            The step now being played. In the enemy's turn, send `enemy_turn_before` if the enemy took
            the game's first turn, and `enemy_turn_after` if the Soviets did.
          allOf: [{$ref: '#/components/schemas/TurnStep'}]
        distance_unit:
          description: The unit of every distance in this request.
          allOf: [{$ref: '#/components/schemas/DistanceUnit'}]
        enemy_teams:
          description: The enemy teams that are near the form-up point or can see it.
          type: array
          items: {$ref: '#/components/schemas/EnemyTeam'}
          maxItems: 500
        house_rules:
          description: Your club's own rules.
          type: object
          allOf: [{$ref: '#/components/schemas/FowHouseRules'}]
          nullable: true
        dice:
          description: Your own dice, or a seed.
          type: object
          allOf: [{$ref: '#/components/schemas/FowDice'}]
          nullable: true
        include_odds:
          description: Also give the exact chances, as they are before any roll.
          type: boolean
          default: false
          nullable: true
    FowWaveReplacementResult:
      description: Whether a new wave comes. A roll that was allowed and failed has no `reasons`.
      type: object
      required: [outcome, reasons, company]
      properties:
        outcome:
          description: Whether a new wave comes.
          allOf: [{$ref: '#/components/schemas/WaveOutcome'}]
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        company:
          description: The company as it is now. Store it.
          allOf: [{$ref: '#/components/schemas/Company'}]
        may_act_from_turn:
          description: The first Soviet turn in which the new wave may act.
          type: integer
          format: int32
          minimum: 2
          maximum: 1001
        may_contest_objectives_from_turn:
          description: The first Soviet turn in which it can contest an objective.
          type: integer
          format: int32
          minimum: 2
          maximum: 1001
    FowWaveRoll:
      description: Roll for a destroyed unit's next wave, given the enemy round its form-up point.
      type: object
      required: [unit, enemy_teams]
      additionalProperties: false
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
          x-names: unit
        enemy_teams:
          description: The enemy teams that are near the form-up point or can see it.
          type: array
          items: {$ref: '#/components/schemas/EnemyTeam'}
          maxItems: 500
    FowWeapon:
      description: One of a team's weapons, with the ratings from your own army list.
      type: object
      required: [name, range, rate_of_fire, anti_tank, firepower]
      additionalProperties: false
      properties:
        name:
          description: What it is called.
          type: string
          maxLength: 200
        range:
          description: How far it reaches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        rate_of_fire:
          description: Its shots when halted.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        moving_rate_of_fire:
          description: Its shots after moving.
          type: integer
          format: int32
          default: 1
          minimum: 0
          maximum: 20
          nullable: true
        pinned_rate_of_fire:
          description: Its shots when pinned down. Without it, the moving rate.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
          nullable: true
        anti_tank:
          description: Its anti-tank rating.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        firepower:
          description: 'Its firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
        slow_firing:
          description: It is 1 harder to hit with, moving or pinned.
          type: boolean
          default: false
          nullable: true
        vehicle_mg:
          description: It is a vehicle's machine-gun, which adds a shot to another weapon's.
          type: boolean
          default: false
          nullable: true
        no_he:
          description: It has no high explosive, so it hits only vehicles.
          type: boolean
          default: false
          nullable: true
        passenger_fired:
          description: It shoots only while a passenger is aboard.
          type: boolean
          default: false
          nullable: true
        arc:
          description: Where it points. Only `measure` uses this. The default is `all`.
          type: string
          allOf: [{$ref: '#/components/schemas/FowArc'}]
          nullable: true
    Game:
      description: One of the two games. They share no dice, no morale and no meaning of "company".
      type: string
      enum: [flames-of-war, command-decision]
      x-enum-varnames: [FLAMES_OF_WAR, COMMAND_DECISION]
    Going:
      description: The ground that is crossed, from the best to the worst.
      type: string
      enum: [road, cross_country, slow, difficult, very_difficult]
    Health:
      description: A sign of life.
      type: object
      required: [status, version]
      properties:
        status:
          description: Always `ok`.
          type: string
          maxLength: 20
        version:
          description: The version of the service.
          type: string
          maxLength: 100
    Hit:
      description: One hit on the vehicle.
      type: object
      required: [source, result]
      additionalProperties: false
      properties:
        source:
          description: The kind of fire.
          allOf: [{$ref: '#/components/schemas/FireSource'}]
        result:
          description: What the combat table in your rulebook gave.
          allOf: [{$ref: '#/components/schemas/HitResult'}]
    HitResult:
      description: >-
        What the combat table in your rulebook gave for a hit. Umpire does not have that table.
      type: string
      enum: [damaged, disabled, destroyed]
    IncomingFire:
      description: The kind of fire that passengers are under.
      type: string
      enum: [small_arms, high_explosive]
    Layout:
      description: A flat map of the table.
      type: object
      required: [teams]
      additionalProperties: false
      properties:
        teams:
          description: Each team once. One that is destroyed, or not on the table, need not be given.
          type: array
          items: {$ref: '#/components/schemas/PlacedTeam'}
          maxItems: 1000
        terrain:
          description: The terrain. It may overlap.
          type: array
          items: {$ref: '#/components/schemas/TerrainPiece'}
          maxItems: 500
          nullable: true
        objectives:
          description: The objectives.
          type: array
          items: {$ref: '#/components/schemas/Objective'}
          maxItems: 20
          nullable: true
        form_up_points:
          description: One is needed when its unit is due to roll for a wave or to deploy one.
          type: array
          items: {$ref: '#/components/schemas/FormUpPoint'}
          maxItems: 100
          nullable: true
        edge:
          description: >-
            The table's corners, in order either way round. Without it, the table has no end.
          type: array
          items: {$ref: '#/components/schemas/Point'}
          minItems: 3
          maxItems: 200
          nullable: true
        entries:
          description: Where reserves come on.
          type: array
          items: {$ref: '#/components/schemas/Entry'}
          maxItems: 20
          nullable: true
    LineOfFire:
      description: >-
        A clear line from a shooter to the nearest team that it may hit, or from a spotter.
      type: object
      required: [unit, team, start, end]
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
        team:
          description: Its id.
          type: string
          maxLength: 205
        start:
          description: One of this team's sight points.
          allOf: [{$ref: '#/components/schemas/TablePoint'}]
        end:
          description: One of the enemy team's.
          allOf: [{$ref: '#/components/schemas/TablePoint'}]
    MeasureAnswer:
      description: What was decided, and why.
      type: object
      required: [result, trace]
      properties:
        result:
          description: What was decided.
          allOf: [{$ref: '#/components/schemas/MeasureResult'}]
        trace:
          description: The steps that decided the answer.
          type: array
          items: {$ref: '#/components/schemas/TraceStep'}
          maxItems: 100000
    MeasureRequest:
      description: A battle, and where everything in it stands.
      type: object
      required: [battle, layout]
      additionalProperties: false
      properties:
        battle:
          description: The battle, as it was last returned.
          allOf: [{$ref: '#/components/schemas/FowBattle'}]
        layout:
          description: The table as it is now.
          allOf: [{$ref: '#/components/schemas/Layout'}]
        unit:
          description: Give only this unit's choices.
          type: string
          maxLength: 200
          x-names: unit
          nullable: true
        include_odds:
          description: Also give the exact means of each choice.
          type: boolean
          default: false
          nullable: true
        include_placements:
          description: Also say where tokens go, which are gone, and how far each may move.
          type: boolean
          default: false
          nullable: true
    MeasureResult:
      description: What may be done from where the teams stand.
      type: object
      required: [choices, refused]
      properties:
        choices:
          description: In the order of `play`'s options. Measure again after playing one.
          type: array
          items: {$ref: '#/components/schemas/MeasuredChoice'}
          maxItems: 10000
        refused:
          description: Each option, or target of one, that gives no choice.
          type: array
          items: {$ref: '#/components/schemas/RefusedChoice'}
          maxItems: 10000
        placements:
          description: With `include_placements`, where tokens go now. The rest is measured from there.
          type: array
          items: {$ref: '#/components/schemas/Placement'}
          maxItems: 1000
        gone:
          description: With `include_placements`, each of the layout's teams that is not on the table.
          type: array
          items: {$ref: '#/components/schemas/Token'}
          maxItems: 1000
        allowances:
          description: With `include_placements`, one for each team that may be moved now.
          type: array
          items: {$ref: '#/components/schemas/Allowance'}
          maxItems: 1000
    MeasuredChoice:
      description: Something that may be done now, with every fact filled in.
      type: object
      required: [label, due, actions]
      properties:
        label:
          description: What to call it, in players' words.
          type: string
          maxLength: 1000
        due:
          description: It is owed. While anything is, nothing else is offered.
          type: boolean
        unit:
          description: The unit that acts.
          type: string
          maxLength: 200
        side:
          description: The side that acts, if no one unit does.
          type: string
          maxLength: 200
        target:
          description: The enemy unit that it is aimed at.
          type: string
          maxLength: 200
        actions:
          description: Actions of `play`. Send them to it whole, with any field that you do not know.
          type: array
          items:
            type: object
            additionalProperties: true
          minItems: 1
          maxItems: 100
        means:
          description: >-
            With `include_odds`, the mean of each count that the first action's dice decide. Absent for
            a very large volley whose hits can fall in too many ways.
          type: array
          items: {$ref: '#/components/schemas/CountMean'}
          maxItems: 500
        placements:
          description: With `include_placements`, where tokens go as it is played.
          type: array
          items: {$ref: '#/components/schemas/Placement'}
          maxItems: 1000
        lines:
          description: >-
            With `include_placements`, one for each team in a volley, or a bombardment's spotter.
          type: array
          items: {$ref: '#/components/schemas/LineOfFire'}
          minItems: 1
          maxItems: 100
        template:
          description: With `include_placements`, the corners of a bombardment's template.
          type: array
          items: {$ref: '#/components/schemas/TablePoint'}
          maxItems: 4
    MoraleEffect:
      description: What failing a morale check does.
      type: string
      enum: [pinned, forced_back, shaken, demoralized]
    MoraleOutcome:
      description: How a morale check went, if one was due.
      type: string
      enum: [not_required, passed, failed]
    Motivation:
      description: 'How willing troops are to fight on: they pass a motivation test on 3+, 4+ or 5+.'
      type: string
      enum: [fearless, confident, reluctant]
    MovedTeam:
      description: One team, how it moved, and what it would shoot with.
      type: object
      required: [id, type, moved]
      additionalProperties: false
      properties:
        id:
          description: Your name for the team.
          type: string
          maxLength: 200
        type:
          description: What kind of team it is.
          allOf: [{$ref: '#/components/schemas/TeamType'}]
        moved:
          description: How far it moved in the movement step, other than by riding.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        bailed_out:
          description: Its crew has bailed out.
          type: boolean
          default: false
          nullable: true
        at_the_double:
          description: It, or the tank that it rides, moved at the double.
          type: boolean
          default: false
          nullable: true
        bogged:
          description: It is bogged down.
          type: boolean
          default: false
          nullable: true
        riding:
          description: It is a passenger in or on a vehicle.
          type: boolean
          default: false
          nullable: true
        alone_on_a_tank:
          description: If `riding`, it is a tank's only passenger. Tankodesantniki may then shoot.
          type: boolean
          default: false
          nullable: true
        counts_as_moved:
          description: >-
            It has its moving rate of fire, even if `moved` is 0: in this turn it arrived from reserve,
            checked for bogging, mounted, dismounted, tried to dig in or rode a tank that moved, or it
            is about to assault.
          type: boolean
          default: false
          nullable: true
        armored:
          description: >-
            It has armor, so a pin does not hinder it. Without this, tanks, assault guns and armored transporters
            have.
          type: boolean
          nullable: true
        weapon:
          description: What it would shoot with. With it, its verdict has `shots`.
          type: object
          allOf: [{$ref: '#/components/schemas/TeamWeapon'}]
          nullable: true
        machine_gun_ranges:
          description: How far each vehicle machine-gun reaches that would fire beside its `weapon`.
          type: array
          items:
            type: number
            format: double
            minimum: 0.0
            maximum: 10000.0
          maxItems: 10
          nullable: true
    Movement:
      description: How far a team may move in a turn, from your own army list.
      type: object
      required: [cross_country]
      additionalProperties: false
      properties:
        cross_country:
          description: Its allowance across country.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        road:
          description: Its allowance on a road, if different.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        rough:
          description: Its allowance in slow or difficult going, if different.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
    NextRoll:
      description: The dice still missing from the handful now being thrown.
      type: object
      required: [sides, count, purpose]
      properties:
        sides:
          description: 'The kind of die: 6 or 10.'
          type: integer
          format: int32
          minimum: 6
          maximum: 10
        count:
          description: How many to throw.
          type: integer
          format: int32
          minimum: 1
          maximum: 10000
        purpose:
          description: What they are for, and the score needed.
          type: string
          maxLength: 1000
        labels:
          description: >-
            Whose each die is, in order, wherever the order can matter. Dice with the same label, or none,
            are interchangeable.
          type: array
          items:
            type: string
            maxLength: 1000
          maxItems: 10000
    NotTarget:
      description: An enemy unit on the table that may not be aimed at.
      type: object
      required: [unit, text]
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
        text:
          description: Why not, in a plain sentence.
          type: string
          maxLength: 1000
    Objective:
      description: An objective that is live.
      type: object
      required: [x, y, side]
      additionalProperties: false
      properties:
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        side:
          description: The side that may take it.
          type: string
          maxLength: 200
          x-names: side
        radius:
          description: Its marker's. Teams are measured to the edge of that.
          type: number
          format: double
          default: 0.0
          minimum: 0.0
          maximum: 50.0
          nullable: true
    OfferedShot:
      description: A phase and mode in which a unit may fire.
      type: object
      required: [phase, mode, stands]
      properties:
        phase:
          description: The action's `phase`.
          type: string
          maxLength: 100
        mode:
          description: The action's `mode`.
          type: string
          maxLength: 100
        stands:
          description: The stands that may fire so.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
        reach_inches:
          description: >-
            Their longest band. Beyond it, or if it is absent, a `target` needs a `hit_number`.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
    OfferedStands:
      description: The stands of one unit that may take part.
      type: object
      required: [unit, stands]
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
        stands:
          description: The ids of those stands.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
    OfferedTeams:
      description: The teams of one unit that may be named.
      type: object
      required: [unit, teams]
      properties:
        unit:
          description: The unit's id.
          type: string
          maxLength: 200
        teams:
          description: The ids of those teams.
          type: array
          items:
            type: string
            maxLength: 205
          maxItems: 100
    OtherAntiTankWeapon:
      description: More shots in the same volley at armor.
      type: object
      required: [anti_tank, shots, firepower]
      additionalProperties: false
      properties:
        anti_tank:
          description: The weapon's anti-tank rating.
          type: integer
          format: int32
          minimum: 0
          maximum: 50
        shots:
          description: How many dice are thrown to hit.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        firepower:
          description: 'The weapon''s firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
        range:
          description: How far it is from the target, if not as far as the first.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        to_hit_modifier:
          description: Added to the score to hit, so 1 makes it harder.
          type: integer
          format: int32
          default: 0
          minimum: -6
          maximum: 6
          nullable: true
    OtherWeapon:
      description: More shots in the same volley.
      type: object
      required: [shots, firepower]
      additionalProperties: false
      properties:
        shots:
          description: How many dice are thrown to hit.
          type: integer
          format: int32
          minimum: 0
          maximum: 200
        firepower:
          description: 'The weapon''s firepower: 3 for 3+.'
          type: integer
          format: int32
          minimum: 1
          maximum: 6
        range:
          description: How far it is from the target, if not as far as the first.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
          nullable: true
        to_hit_modifier:
          description: Added to the score to hit, so 1 makes it harder.
          type: integer
          format: int32
          default: 0
          minimum: -6
          maximum: 6
          nullable: true
    PassengerPosition:
      description: Where the passengers are.
      type: string
      enum: [in_halftrack, in_afv, riding]
    PassingStand:
      description: One stand near the barrage, of either side.
      type: object
      required: [id, passed_through]
      additionalProperties: false
      properties:
        id:
          description: Your name for the stand.
          type: string
          maxLength: 200
        passed_through:
          description: It passed through the area under fire.
          type: boolean
    Phase:
      description: >-
        The fire phases of a turn. No source that we have gives their order: this one is a ruling.
      type: string
      enum: [opportunity, close, general]
    PinCause:
      description: What pinned a unit.
      type: string
      enum: [voluntary, fire, morale]
    PlacedTeam:
      description: Where the centre of one team's base is, and which way it faces.
      type: object
      required: [x, y, unit, team]
      additionalProperties: false
      properties:
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
          x-names: unit
        team:
          description: Its id.
          type: string
          maxLength: 205
          x-names: team
        facing:
          description: Degrees clockwise from up.
          type: number
          format: double
          default: 0.0
          minimum: -3600.0
          maximum: 3600.0
          nullable: true
        width:
          description: Across its front. Without it, 2 in (5 cm).
          type: number
          format: double
          minimum: 0.0
          maximum: 50.0
          nullable: true
        depth:
          description: Front to back. Without it, 1.25 in (3.2 cm).
          type: number
          format: double
          minimum: 0.0
          maximum: 50.0
          nullable: true
        path:
          description: >-
            Where its centre has been in this turn, from its start. It ends where the team is. An empty
            one says that it has not moved, and an absent one says nothing.
          type: array
          items: {$ref: '#/components/schemas/Point'}
          maxItems: 200
          nullable: true
        mark:
          description: The `mark` of its latest placement, unchanged.
          type: string
          maxLength: 200
          nullable: true
    Placement:
      description: >-
        Where a token goes. It replaces its `x`, `y`, `facing`, `path` and `mark`, present or not.
      type: object
      required: [unit, team, x, y, facing]
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
        team:
          description: Its id.
          type: string
          maxLength: 205
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -200000.0
          maximum: 200000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -200000.0
          maximum: 200000.0
        facing:
          description: Degrees clockwise from up.
          type: number
          format: double
          minimum: -3600.0
          maximum: 3600.0
        path:
          description: Its path. If this is absent, it has none.
          type: array
          items: {$ref: '#/components/schemas/Point'}
          maxItems: 200
        mark:
          description: Keep it on the token, so that this move is not given again.
          type: string
          maxLength: 200
    Point:
      description: A place on the table, in the battle's unit of distance and from any origin.
      type: object
      required: [x, y]
      additionalProperties: false
      properties:
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -100000.0
          maximum: 100000.0
    Problem:
      description: Why a request was refused, as RFC 9457 describes.
      type: object
      required: [type, title, status, detail]
      properties:
        type:
          description: 'Always `about:blank`: go by `status`.'
          type: string
          maxLength: 200
        title:
          description: The name of the status.
          type: string
          maxLength: 200
        status:
          description: The HTTP status.
          type: integer
          format: int32
          minimum: 400
          maximum: 599
        detail:
          description: What is wrong, and how to put it right.
          type: string
          maxLength: 4000
        errors:
          description: With a 409 or 422, each fault in the body, up to the first 100.
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          maxItems: 100
    RangeBand:
      description: One range band of a weapon, from your own chart.
      type: object
      required: [range_inches, hit_number]
      additionalProperties: false
      properties:
        range_inches:
          description: How far the band reaches, in inches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        hit_number:
          description: The highest face of a ten-sided die that hits.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
    RefusedChoice:
      description: Something that cannot be done from where the teams stand, and why.
      type: object
      required: [action, reasons, text]
      properties:
        action:
          description: 'The kind of action: the name of its member.'
          type: string
          maxLength: 100
        unit:
          description: The unit that acts.
          type: string
          maxLength: 200
        side:
          description: The side that acts, if no one unit does.
          type: string
          maxLength: 200
        target:
          description: The enemy unit that it is aimed at.
          type: string
          maxLength: 200
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        text:
          description: Why not, in plain sentences.
          type: string
          maxLength: 200000
    Rule:
      description: One entry in the catalogue.
      type: object
      required: [id, game, title, summary, basis, citation]
      properties:
        id:
          description: The stable id that traces and `reasons` use.
          type: string
          maxLength: 100
        game:
          description: The game it belongs to.
          allOf: [{$ref: '#/components/schemas/Game'}]
        title:
          description: A short name.
          type: string
          maxLength: 2000
        summary:
          description: What the rule says.
          type: string
          maxLength: 2000
        basis:
          description: What the summary rests on.
          allOf: [{$ref: '#/components/schemas/Basis'}]
        citation:
          description: Where it is printed or, for a ruling, the reason for it.
          type: string
          maxLength: 2000
        ruling:
          description: >-
            What Umpire adds where the citation is silent. A step that needs it says `ruling`.
          type: string
          maxLength: 2000
    Sight:
      description: >-
        What terrain does to sight.


        `open` does nothing, and `low` conceals. `woods` also block sight between teams that are more
        than 6 in (15 cm) apart, and `solid` at any distance. A `hill` raises the teams that are on it,
        blocks sight between lower ones, and conceals nothing.
      type: string
      enum: [open, low, woods, solid, hill]
    Skill:
      description: >-
        How able troops are: they are hit on 2+, 3+ or 4+, and pass a skill test on 5+, 4+ or 3+.
      type: string
      enum: [conscript, trained, veteran]
    Stand:
      description: One stand, and what it has suffered in this turn.
      type: object
      required: [id]
      additionalProperties: false
      properties:
        id:
          description: Your name for the stand.
          type: string
          maxLength: 200
        hits:
          description: Its hits in this turn and in last turn's close combat, even harmless ones.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
        eliminated:
          description: It was destroyed in that time. A stand that was lost earlier no longer counts.
          type: boolean
          default: false
          nullable: true
    StandCheck:
      description: One stand's check.
      type: object
      required: [unit, stand, outcome, modified_morale, failed_by]
      properties:
        unit:
          description: Your name for its unit.
          type: string
          maxLength: 200
        stand:
          description: Your name for the stand.
          type: string
          maxLength: 200
        outcome:
          description: How the check went.
          allOf: [{$ref: '#/components/schemas/CheckOutcome'}]
        modified_morale:
          description: The highest roll that passes.
          type: integer
          format: int32
          minimum: -1100
          maximum: 120
        failed_by:
          description: How far over it the roll was; 0 on a pass.
          type: integer
          format: int32
          minimum: 0
          maximum: 1110
        effect:
          description: What the failure does, under the house rule `morale_failures`.
          allOf: [{$ref: '#/components/schemas/MoraleEffect'}]
    Strength:
      description: 'State: how many teams are in each condition. Store it as it is returned.'
      type: object
      required: [fighting, destroyed]
      additionalProperties: false
      properties:
        fighting:
          description: Teams still fighting.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        destroyed:
          description: Teams destroyed.
          type: integer
          format: int32
          minimum: 0
          maximum: 100
        bailed_out:
          description: Vehicles whose crews have bailed out.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 100
          nullable: true
    TablePoint:
      description: A point to draw, in the layout's own terms.
      type: object
      required: [x, y]
      properties:
        x:
          description: How far to the right.
          type: number
          format: double
          minimum: -200000.0
          maximum: 200000.0
        y:
          description: How far down.
          type: number
          format: double
          minimum: -200000.0
          maximum: 200000.0
    TargetType:
      description: Whether the target has armor.
      type: string
      enum: [soft, armored]
    TeamChange:
      description: >-
        One thing that happened to some of a company's teams. Shooting returns these ready made.
      type: object
      required: [change]
      additionalProperties: false
      properties:
        change:
          description: What happened.
          allOf: [{$ref: '#/components/schemas/ChangeKind'}]
        teams:
          description: To how many teams.
          type: integer
          format: int32
          default: 1
          minimum: 1
          maximum: 100
          nullable: true
        attached:
          description: They are attachments, not the company's own teams.
          type: boolean
          default: false
          nullable: true
    TeamType:
      description: >-
        The kind of team. Hen and Chicks binds the first four; `tankodesantniki` are tank riders.
      type: string
      enum: [tank, assault_gun, transport, armored_transporter, tankodesantniki, infantry, gun]
    TeamVerdict:
      description: Whether one team may shoot.
      type: object
      required: [id, may_shoot, reasons]
      properties:
        id:
          description: Your name for the team.
          type: string
          maxLength: 200
        may_shoot:
          description: Whether it may shoot in this shooting step.
          type: boolean
        reasons:
          description: The id of every rule that forbids it. Empty when nothing does.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 500
        shots:
          description: >-
            The dice of its `weapon`, if it gave one, and 0 if it may not shoot. Add them up for the `shots`
            of `damage-outcome` or `casualties`.
          type: integer
          format: int32
          minimum: 0
          maximum: 40
        machine_gun_shots:
          description: The further dice of its `machine_gun_ranges`, to send in `other_weapons`.
          type: integer
          format: int32
          minimum: 0
          maximum: 40
    TeamWeapon:
      description: The weapon that a team would shoot with, rated as in a battle.
      type: object
      required: [range, rate_of_fire]
      additionalProperties: false
      properties:
        range:
          description: How far it reaches.
          type: number
          format: double
          minimum: 0.0
          maximum: 10000.0
        rate_of_fire:
          description: Its shots when halted.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
        moving_rate_of_fire:
          description: Its shots after moving.
          type: integer
          format: int32
          default: 1
          minimum: 0
          maximum: 20
          nullable: true
        pinned_rate_of_fire:
          description: Its shots when pinned down. Without it, the moving rate.
          type: integer
          format: int32
          minimum: 0
          maximum: 20
          nullable: true
        vehicle_mg:
          description: It is a vehicle's machine-gun, which adds a shot to another weapon's.
          type: boolean
          default: false
          nullable: true
    Template:
      description: >-
        The area that is shelled. A `single` one is 6 by 6 in, and the others need more guns.
      type: string
      enum: [single, double, large]
    TerrainGoing:
      description: >-
        What terrain is like to move through, from best to worst. No path crosses `impassable`.
      type: string
      enum: [road, cross_country, slow, difficult, very_difficult, impassable]
    TerrainPiece:
      description: One piece of terrain.
      type: object
      required: [outline]
      additionalProperties: false
      properties:
        outline:
          description: Its corners, in order either way round. It may cross itself or repeat a point.
          type: array
          items: {$ref: '#/components/schemas/Point'}
          minItems: 2
          maxItems: 200
        sight:
          description: What it does to sight. Without it, `low`, or `open` for a road.
          type: string
          allOf: [{$ref: '#/components/schemas/Sight'}]
          nullable: true
        going:
          description: What it is like to move through. The default is `cross_country`.
          type: string
          allOf: [{$ref: '#/components/schemas/TerrainGoing'}]
          nullable: true
        bulletproof:
          description: It covers a team that lines it, if it conceals it.
          type: boolean
          default: false
          nullable: true
        shape:
          description: >-
            How its outline is read. One of two points is always a `line`. The default is `area`.
          type: string
          allOf: [{$ref: '#/components/schemas/TerrainShape'}]
          nullable: true
        width:
          description: How wide a `line` is. Without it, 0.2 in (0.5 cm).
          type: number
          format: double
          minimum: 0.0
          maximum: 50.0
          nullable: true
        level:
          description: How high a `hill` is. Draw a crest inside a lower hill.
          type: integer
          format: int32
          default: 1
          minimum: 1
          maximum: 100
          nullable: true
    TerrainShape:
      description: >-
        How an outline is read.


        An `area` is all that it goes round. A `line`, such as a wall or a hedge, is not closed: it is
        a strip of some `width`.
      type: string
      enum: [area, line]
    Token:
      description: One team of a layout.
      type: object
      required: [unit, team]
      properties:
        unit:
          description: Its unit's id.
          type: string
          maxLength: 200
        team:
          description: Its id.
          type: string
          maxLength: 205
    TraceStep:
      description: One step of the reasoning, in a sentence that a player can read aloud.
      type: object
      required: [rule, basis, text]
      properties:
        rule:
          description: The id of the rule applied; look it up under `/v1/rules`.
          type: string
          maxLength: 100
        basis:
          description: 'What this step rests on: the weakest, where it mixes several.'
          allOf: [{$ref: '#/components/schemas/Basis'}]
        text:
          description: Plain text for people. Its wording may change.
          type: string
          maxLength: 200000
        warning:
          description: >-
            The action is allowed, but show this first: someone is left out, or it has a cost.
          type: boolean
          default: false
    TurnStep:
      description: >-
        The four Soviet steps, and the enemy's half of the game turn before or after them.


        In the enemy's turn, send `enemy_turn_before` if the enemy took the game's first turn, and `enemy_turn_after`
        if the Soviets did.
      type: string
      enum: [enemy_turn_before, starting, movement, shooting, assault, enemy_turn_after]
    UnarmoredTarget:
      description: The infantry, guns or unarmored vehicles that are shot at.
      type: object
      required: [type, skill, teams]
      additionalProperties: false
      properties:
        type:
          description: What kind of teams they are.
          allOf: [{$ref: '#/components/schemas/UnarmoredType'}]
        bulletproof_cover:
          description: They are in bulletproof cover.
          type: boolean
          default: false
          nullable: true
        skill:
          description: The target's skill, which sets the score to hit.
          allOf: [{$ref: '#/components/schemas/Skill'}]
        concealed:
          description: The target is concealed.
          type: boolean
          default: false
          nullable: true
        gone_to_ground:
          description: It has gone to ground; this counts if concealed.
          type: boolean
          default: false
          nullable: true
        teams:
          description: The target's teams.
          allOf: [{$ref: '#/components/schemas/Strength'}]
        attached:
          description: They are attachments. The answer's `changes` say so.
          type: boolean
          default: false
          nullable: true
    UnarmoredType:
      description: The kind of team that is shot at. Infantry save on 3+, and the others on 5+.
      type: string
      enum: [infantry, gun, unarmored_vehicle]
    UnitRole:
      description: >-
        What a unit is in its force. Morale counts only a `platoon`, as a Soviet company is.
      type: string
      enum: [platoon, headquarters, independent]
    Vehicle:
      description: >-
        State: one armored vehicle. Store it as it is returned, and send it back unchanged.


        An undamaged one needs only its `crew_quality`.
      type: object
      required: [crew_quality]
      additionalProperties: false
      properties:
        crew_quality:
          description: How good the crew is.
          allOf: [{$ref: '#/components/schemas/CrewQuality'}]
        damaged_results:
          description: Damaged results so far, with effect or not.
          type: integer
          format: int32
          default: 0
          minimum: 0
          maximum: 1000
          nullable: true
        status:
          description: Its condition. The default is `operational`.
          type: string
          allOf: [{$ref: '#/components/schemas/VehicleStatus'}]
          nullable: true
    VehicleStatus:
      description: The condition of a vehicle, from best to worst.
      type: string
      enum: [operational, damaged, disabled, destroyed]
    WaveOutcome:
      description: Whether a new wave comes. `not_due` changes nothing.
      type: string
      enum: [replaced, permanently_destroyed, not_due]
    Weapon:
      description: >-
        The kind of weapon. Rifles, machine-guns, and tank and anti-tank guns are all `other`.
      type: string
      enum: [mortar, artillery, light_aa, other]
  responses:
    NotJson:
      description: The body is not JSON in UTF-8.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: There is no rule with this id.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooSlow:
      description: The request did not arrive in time.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    PastLimit:
      description: It contradicts itself, or its work or answer would go past a limit.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Changed:
      description: The request had an `If-Match` header, which does not name the `ETag`.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: The body is over 1 MiB.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    WrongMediaType:
      description: The body was not sent as plain `application/json`.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Invalid:
      description: The body does not fit the schema. `errors` lists each fault.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    RateLimited:
      description: Too much is arriving at once. Wait, and send it again.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        Retry-After: {$ref: '#/components/headers/Retry-After'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unchanged:
      description: It has not changed since that ETag.
      headers:
        Umpire-Version: {$ref: '#/components/headers/Umpire-Version'}
        X-Request-Id: {$ref: '#/components/headers/X-Request-Id'}
        ETag: {$ref: '#/components/headers/ETag'}
  parameters:
    X-Request-Id:
      name: X-Request-Id
      description: >-
        An id for the log. It is kept if it is 1 to 128 letters, digits and `._:=+/-`, and replaced if
        not.
      schema:
        type: string
      in: header
    If-None-Match:
      name: If-None-Match
      description: The `ETag` of the copy that you hold.
      schema:
        type: string
      in: header
  headers:
    Umpire-Version:
      description: The version of the service that answered.
      schema:
        type: string
    X-Request-Id:
      description: 'The id in the log: yours, if you sent a well-formed one in this header.'
      schema:
        type: string
    ETag:
      description: Send it back as `If-None-Match`, to get a 304 while nothing has changed.
      schema:
        type: string
    Retry-After:
      description: How many seconds to wait.
      schema:
        type: string
